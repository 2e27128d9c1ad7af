import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Arrays;

/** Overwrites literals through String.value. An argument of 2 or 4 picks one that cpool must refuse. */
public class Main {
    static Field value;

    static class Early {
        static String greeting() {
            return "Hello";
        }
    }

    static class Late {
        static String greeting() {
            return "Hello";
        }
    }

    static void put(String text, int index, char unit) throws Exception {
        Object array = value.get(text);
        if (array instanceof char[]) {
            ((char[]) array)[index] = unit;
        } else {
            ((byte[]) array)[index] = (byte) unit;
        }
    }

    public static void main(String[] args) throws Exception {
        value = String.class.getDeclaredField("value");
        value.setAccessible(true);
        Field hash = String.class.getDeclaredField("hash");
        hash.setAccessible(true);

        String literal = Early.greeting(), copy = new String(literal), part = literal.substring(1);
        System.out.println(hash.get(literal) + " " + "Hello".hashCode() + " " + hash.get(literal));
        put(copy, 0, 'J');
        System.out.println("Hello");
        System.out.println(literal + " " + copy + " " + part + " " + Late.greeting() + " " + literal.toUpperCase());
        System.out.println(literal.equals("Jello") + " " + ("J".concat(part).intern() == literal) + " "
                + literal.hashCode() + " " + copy.hashCode() + " " + new String(literal).hashCode());

        String other = "Goodbye";
        value.set(other, value.get("Welcome back"));
        put("Welcome back", 8, 'p');
        System.out.println("Goodbye".length() + " " + other + " " + (other == "Goodbye"));

        put("1.5", 0, '2');
        System.out.println(Double.parseDouble("1.5"));

        StringBuffer buffer = new StringBuffer("buffered");
        String first = buffer.toString();
        System.out.println((value.get(first) == value.get(buffer.toString())) + " "
                + (value.get(first) == value.get(new String(buffer))) + " "
                + (value.get(first) == value.get(buffer.append("").toString())));

        for (String text : new String[] {"caf\u00e9", "\u4e2d\u6587", "true"}) {
            Object array = value.get(text);
            System.out.print(Array.getLength(array) + " " + (array == value.get(new String(text))) + " ");
            try {
                Field coder = String.class.getDeclaredField("coder");
                coder.setAccessible(true);
                System.out.println(coder.get(text) + " " + Arrays.toString((byte[]) array));
            } catch (NoSuchFieldException older) {
                System.out.println(older);
            }
            if (args.length > 0 && text.length() == Integer.parseInt(args[0]) && text.charAt(0) != 'c') {
                put(text, 0, 'x');
                System.out.println("overwritten");
            }
        }
    }
}
