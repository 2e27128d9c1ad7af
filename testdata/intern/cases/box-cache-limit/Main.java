/** The first values that are not cached. The tests of `run` also give it flags. */
public class Main {
    public static void main(String[] args) {
        int number = 0;
        long wide = 0;
        while (Integer.valueOf(number) == Integer.valueOf(number)) {
            number++;
        }
        while (Long.valueOf(wide) == Long.valueOf(wide)) {
            wide++;
        }
        System.out.println(number + " " + wide + " " + System.getProperty("java.lang.Integer.IntegerCache.high"));
    }
}
