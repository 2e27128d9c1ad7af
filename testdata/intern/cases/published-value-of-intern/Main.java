/** intern() of computed text, before and after the literal. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Exception {
        String s1 = "a", s2 = "b",
               s3 = "a"
                + "b",
               s4 = s1 + s2, s5 = "ab", s6 = s4.intern();
        print(s3 == s4);
        print(s3 == s5);
        print(s3 == s6);
        String x2 = new String("c") + new String("d");
        x2.intern();
        String x1 = "cd";
        print(x1 == x2);
        String a = String.valueOf(123);
        print(a.intern() == a);
        print(a == "123");
        String b = Integer.toString(1);
        print(b.intern() == b);
        String c = String.valueOf('a');
        print(c.intern() == c);
        String d = String.valueOf(new char[] {'a', 'b', 'c'});
        d.intern();
        print(d == "abc");
        String e = 10 + "";
        String f = args.length + "";
        print(f.intern() == f);
        print(e == "10");
    }
}
