/** Which everyday words lose to the JDK's own. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Exception {
        String s1 = new StringBuilder("go").append("od").toString();
        print(s1.intern() == s1);
        String s2 = new StringBuilder("ja").append("va").toString();
        print(s2.intern() == s2);
        String s3 = new StringBuilder("in").append("t").toString();
        print(s3.intern() == s3);
        String s4 = new StringBuilder("do").append("uble").toString();
        print(s4.intern() == s4);
        String s5 = new StringBuilder("by").append("te").toString();
        print(s5.intern() == s5);
        String s6 = new String("a") + new String("a");
        s6.intern();
        print(s6 == "aa");
        String s7 = new String("1") + new String("2");
        s7.intern();
        print(s7 == "12");
        String s8 = new String("te") + "st";
        print(s8.intern() == s8);
    }
}
