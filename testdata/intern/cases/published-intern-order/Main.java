/** Whether intern() or the literal comes first. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Exception {
        String s = new String("1");
        s.intern();
        String s2 = "1";
        print(s == s2);
        String s3 = new String("1") + new String("1");
        s3.intern();
        String s4 = "11";
        print(s3 == s4);
        String s5 = new String("2") + new String("2");
        String s6 = "22";
        s5.intern();
        print(s5 == s6);
        String x = new String("a") + new String("b");
        print(x.intern() == "ab");
        print(x == "ab");
        String y = new String("he") + new String("llo");
        String z = new String("h") + new String("ello");
        print(y == y.intern());
        print(y == z.intern());
        String w = new String("str") + new String("01");
        w.intern();
        print(w == "str01");
    }
}
