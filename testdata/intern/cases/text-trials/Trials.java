import java.util.Random;
import java.util.concurrent.Callable;

/** A random experiment, which gives one line of ASCII for each seed. */
abstract class Trials {
    Random random;

    private final StringBuilder line = new StringBuilder();

    abstract void trial();

    String run(int seed) {
        // Neighbouring seeds would start alike.
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        line.setLength(0);
        trial();
        return line.toString();
    }

    boolean oneIn(int count) {
        return random.nextInt(count) == 0;
    }

    String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    String some(int most, String... choices) {
        StringBuilder text = new StringBuilder();
        for (int count = random.nextInt(most + 1); count > 0; count--) {
            text.append(pick(choices));
        }
        return text.toString();
    }

    void show(Object value) {
        for (char c : String.valueOf(value).toCharArray()) {
            line.append(c >= ' ' && c <= '~' ? String.valueOf(c) : "<" + Integer.toHexString(c) + ">");
        }
        line.append(value == "" ? "(literal)\t" : "\t");
    }

    /** Shows the result, or the exception. Returns whether there was a result. */
    boolean attempt(Callable<Object> action) {
        try {
            show(action.call());
            return true;
        } catch (Exception thrown) {
            show(thrown);
            return false;
        }
    }
}
