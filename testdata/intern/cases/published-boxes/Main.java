/** Interview questions on the boxes' caches and their text. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Exception {
        Integer a = 127, b = 127, c = 128, d = 128;
        print(a == b);
        print(c == d);
        print(c.equals(d));
        Long g = 3L;
        Integer one = 1, two = 2, three = 3;
        print(three == one + two);
        print(g == one + two);
        print(g.equals(one + two));
        Character x = 127, y = 127, u = 128, v = 128;
        print(x == y);
        print(u == v);
        Double m = 1.0, n = 1.0;
        print(m == n);
        Boolean t = true;
        print(t == Boolean.TRUE);
        print(new Boolean(true) == t);
        print(Integer.valueOf("100") == Integer.valueOf(100));
        print(a.toString() == b.toString());
        print(t.toString() == "true");
        print(Character.toString('a') == "a");
        print(String.valueOf(1) == "1");
        print(1 + "" == "1");
        print(Integer.toString(0) == Integer.toString(0));
        print(String.valueOf((Object) null) == "null");
        print(Integer.toString(5).intern() == "5");
    }
}
