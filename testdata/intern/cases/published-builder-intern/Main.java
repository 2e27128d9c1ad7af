/** The textbook puzzle of a builder's text and the words that the JDK interned first. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Exception {
        String a = new StringBuilder("计算机").append("软件").toString();
        print(a.intern() == a);
        String b = new StringBuilder("ja").append("va").toString();
        print(b.intern() == b);
        String c = new StringBuilder("ma").append("in").toString();
        print(c.intern() == c);
        String d = new StringBuilder("58").append("tongcheng").toString();
        print(d.intern() == d);
        String e = new StringBuilder("open").append("jdk").toString();
        print(e.intern() == e);
        String f = new StringBuilder("whole").toString();
        print(f.intern() == f);
    }
}
