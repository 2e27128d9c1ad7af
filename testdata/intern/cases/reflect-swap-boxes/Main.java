import java.lang.reflect.Field;

/** Swapping two Integers by reflection overwrites the cache. */
public class Main {
    public static void main(String[] args) throws Exception {
        Field value = Integer.class.getDeclaredField("value");
        value.setAccessible(true);
        Integer first = 101, second = 102, large = 1000;
        int saved = first;
        value.set(first, second);
        value.set(second, saved);
        System.out.println(first + " " + second + " " + Integer.valueOf(101));
        value.setInt(second, saved);
        value.set(large, 'a');
        System.out.println(first + " " + second + " " + value.get(large) + " " + Integer.valueOf(1000));
        System.out.println(value);
    }
}
