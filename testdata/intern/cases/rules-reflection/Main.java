import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.time.Instant;

public class Main {
    static int one = 1;

    static int one() {
        return 1;
    }

    static void rule(String name, boolean holds) {
        System.out.println(name + " " + holds);
    }

    static boolean clockIsFinerThan(int nanos) throws InterruptedException {
        for (int i = 0; i < 8; i++) {
            if (Instant.now().getNano() % nanos != 0) {
                return true;
            }
            Thread.sleep(1);
        }
        return false;
    }

    public static void main(String[] args) throws Exception {
        Field value = String.class.getDeclaredField("value"), hash = String.class.getDeclaredField("hash");
        String word = "rule", none = "";
        rule("STRINGS_ARE_COMPACT", value.getType() == byte[].class);
        try {
            value.get(word);
        } catch (IllegalAccessException refused) {
            rule("REFUSED_ACCESS_NAMES_THE_MODULE", refused.getMessage().contains("java.base"));
        }
        try {
            Main.class.getDeclaredMethod("absent", int.class, int.class);
        } catch (NoSuchMethodException missing) {
            rule("MISSING_METHOD_HAS_NO_SPACES", !missing.getMessage().contains(" "));
        }
        rule("REFLECTION_USES_THE_BOX_CACHES", Main.class.getDeclaredField("one").get(null) == (Object) 1);
        Method method = Main.class.getDeclaredMethod("one");
        rule("REFLECTION_USES_METHOD_HANDLES", method.invoke(null) == (Object) 1);
        rule("NO_MODIFIERS_IS_LITERAL", Modifier.toString(0) == "");
        Integer.class.getDeclaredField("value");
        String size = "size".concat("Table"), tens = "Digit".concat("Tens");
        rule("INTEGER_HAS_A_SIZE_TABLE", size.intern() != size);
        rule("INTEGER_HAS_DIGIT_TABLES", tens.intern() != tens);
        value.setAccessible(true);
        hash.setAccessible(true);
        rule("CONCAT_WITH_EMPTY_SHARES", value.get(none + word) == value.get(word));
        rule("EMPTY_RECEIVER_OF_CONCAT_SHARES", value.get(none.concat(word)) == value.get(word));
        rule("INTERN_CACHES_THE_HASH", hash.getInt(word.concat("-zq").intern()) != 0);
        rule("CLOCK_HAS_MICROS", clockIsFinerThan(1_000_000));
        rule("CLOCK_HAS_NANOS", clockIsFinerThan(1000));
        rule("NEGATIVE_MILLIS_ROUND_TO_ZERO", Duration.ofNanos(-1).toMillis() == 0);
    }
}
