/** Null in concatenation, and the messages of common mistakes. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Exception {
        String n = null;
        print(n + n);
        print((n + n) == "nullnull");
        print(n + "" == "null");
        print((n + "").intern() == "null");
        print("a".equals(n));
        try {
            print(n.equals("a"));
        } catch (NullPointerException e) {
            print("NPE");
        }
        try {
            "a".concat(n);
        } catch (NullPointerException e) {
            print(e.getMessage());
        }
        try {
            String.valueOf((char[]) null);
        } catch (NullPointerException e) {
            print(e);
        }
        try {
            switch (n) {
                case "a":
                    print(1);
            }
        } catch (NullPointerException e) {
            print("NPE switch");
        }
        try {
            "abc".substring(2, 1);
        } catch (RuntimeException e) {
            print(e);
        }
        try {
            "abc".charAt(5);
        } catch (RuntimeException e) {
            print(e);
        }
        try {
            Integer.parseInt("abc");
        } catch (RuntimeException e) {
            print(e);
        }
    }
}
