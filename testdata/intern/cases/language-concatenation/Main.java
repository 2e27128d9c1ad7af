/** Concatenation whose operands run code, or whose result is not declared a String. */
public class Main {
    static Object printingAs(String text) {
        return new Object() {
            @Override
            public String toString() {
                System.gc();
                return text == null ? null : "<" + text + ">";
            }
        };
    }

    public static void main(String[] args) {
        Object object = "Buy ";
        object += "Effective Java!";
        CharSequence sequence = "a";
        sequence += "b";
        System.out.println(object + " " + sequence + " " + (sequence == "ab"));

        long least = Long.MIN_VALUE;
        byte small = -128;
        char wide = '€';
        System.out.println(printingAs("one") + " " + least + printingAs(null) + small + wide + printingAs("two") + 0.1f);
        try {
            System.out.println("never " + new Object() {
                @Override
                public String toString() {
                    throw new IllegalStateException("in toString");
                }
            });
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
    }
}
