import java.lang.reflect.Field;

/** Changes strings through String.value, as Java 8 allows. */
public class Overwritten {
    static void use(boolean result) {}

    public static void main(String[] args) throws ReflectiveOperationException {
        String word = "before";
        String copy = new String(word);
        String kept = "kept";
        Field value = String.class.getDeclaredField("value");
        value.setAccessible(true);
        value.get(kept);
        ((char[]) value.get(word))[0] = 'B';
        use(word == kept);
        value.set(copy, "swapped".toCharArray());
        use(Thread.currentThread().getName() == "main");
    }
}
