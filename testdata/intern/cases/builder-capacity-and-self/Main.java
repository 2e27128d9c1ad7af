/** A builder's capacity as it grows, and a builder added to itself. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Exception {
        StringBuilder b = new StringBuilder("ab");
        b.append(b);
        print(b);
        b.append((CharSequence) b, 1, 3);
        print(b);
        StringBuffer f = new StringBuffer("xy");
        f.append(f);
        print(f);
        f.setLength(6);
        print(f.toString().replace('\0', '_'));
        f.setLength(1);
        f.setLength(2);
        print((int) f.charAt(1));
        f.trimToSize();
        print(f.capacity());
        StringBuilder c = new StringBuilder();
        for (int i = 0; i < 100; i++) {
            c.append(i);
            if (i % 10 == 0)
                print(c.capacity());
        }
        b.insert(1, b);
        print(b);
    }
}
