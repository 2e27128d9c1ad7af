import java.util.*;

/** Input against literals, and the words that the first Scanner interns. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Exception {
        print(args.length);
        Scanner in = new Scanner("yes\nhello world 42\n");
        String a = in.nextLine();
        print(a == "yes");
        print(a.intern() == "yes");
        String b = in.next();
        print(b.intern() == b);
        in.next();
        print(in.nextInt() + "" == "42");
        String t = new String(new char[] {'t', 'e', 's', 't'});
        print(t.intern() == t);
        String m = new String(new char[] {'M', 'o', 'n', 'd', 'a', 'y'});
        print(m.intern() == m);
    }
}
