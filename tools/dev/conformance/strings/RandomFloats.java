import java.util.Random;
import java.util.Scanner;

/**
 * Prints floats and doubles of every kind, after their bits, in each way that Java turns them into
 * text. Standard input gives the number of random ones.
 */
public class RandomFloats {
    private static final Random RANDOM = new Random(1);
    private static final StringBuilder LINES = new StringBuilder();
    private static int printed;

    public static void main(String[] args) {
        int count = new Scanner(System.in).nextInt();
        for (int exponent = -1074; exponent <= 1023; exponent++) {
            printWithNeighbours(Math.scalb(1.0, exponent));
        }
        for (int exponent = -323; exponent <= 308; exponent++) {
            printWithNeighbours(Double.parseDouble("1e" + exponent));
            printWithNeighbours(Double.parseDouble(2 + RANDOM.nextInt(8) + "e" + exponent));
        }
        for (int i = 0; i < count / 2; i++) {
            print(randomDouble());
            print(randomFloat());
        }
        System.out.print(LINES);
    }

    /** Of any length, and often with zeros at its end. */
    private static long randomLong() {
        long bits = RANDOM.nextLong() >>> 1 + RANDOM.nextInt(63);
        return RANDOM.nextBoolean() ? bits : bits & -1L << RANDOM.nextInt(64 - Long.numberOfLeadingZeros(bits | 1));
    }

    /** As people write them. */
    private static String randomDecimal() {
        return RANDOM.nextInt(2 << RANDOM.nextInt(30)) + "e" + (RANDOM.nextInt(60) - 30);
    }

    /** Like 1e23: the point halfway to one of its neighbours is a short decimal. */
    private static double besideRoundMidpoint() {
        int zeros = RANDOM.nextInt(24);
        long fives = 1;
        for (int i = 0; i < zeros; i++) {
            fives *= 5;
        }
        long midpoint = ((1L << 53 | RANDOM.nextLong() >>> 11) / fives | 1) * fives;
        return Math.scalb((double) (midpoint + (RANDOM.nextBoolean() ? 1 : -1)), zeros + RANDOM.nextInt(60));
    }

    private static double randomDouble() {
        switch (RANDOM.nextInt(8)) {
            case 0: return Double.longBitsToDouble(RANDOM.nextLong());
            case 1: return Double.longBitsToDouble(randomLong() >>> 11);
            case 2: return randomLong();
            case 3: return randomFloat();
            case 4: return Double.parseDouble(randomDecimal());
            case 5: return RANDOM.nextDouble() * RANDOM.nextInt(1000);
            case 6: return besideRoundMidpoint();
            default: return Math.scalb((double) randomLong(), RANDOM.nextInt(160) - 90);
        }
    }

    private static float randomFloat() {
        switch (RANDOM.nextInt(6)) {
            case 0: return Float.intBitsToFloat(RANDOM.nextInt());
            case 1: return Float.intBitsToFloat(RANDOM.nextInt(2 << RANDOM.nextInt(23)));
            case 2: return randomLong();
            case 3: return Float.parseFloat(randomDecimal());
            case 4: return RANDOM.nextFloat() * RANDOM.nextInt(1000);
            default: return Math.scalb((float) randomLong(), RANDOM.nextInt(160) - 90);
        }
    }

    private static void printWithNeighbours(double value) {
        print(Math.nextDown(value));
        print(value);
        print(Math.nextUp(value));
        float narrow = (float) value;
        if (narrow != 0 && !Float.isInfinite(narrow)) {
            print(Math.nextDown(narrow));
            print(narrow);
            print(Math.nextUp(narrow));
        }
    }

    private static void print(double value) {
        LINES.append(Long.toHexString(Double.doubleToLongBits(value))).append(' ').append(value);
        endLine(value, " " + value);
    }

    private static void print(float value) {
        LINES.append(Integer.toHexString(Float.floatToIntBits(value))).append(' ').append(value);
        endLine(value, " " + value);
    }

    /** Formatting is slow, so one number in five gets it. */
    private static void endLine(Object boxed, String concatenated) {
        LINES.append(concatenated);
        if (++printed % 5 == 0) {
            String precision = RANDOM.nextBoolean() ? "" : "." + (1 + RANDOM.nextInt(20));
            LINES.append(String.format(" %" + precision + "efgs".charAt(RANDOM.nextInt(4)), boxed));
        }
        LINES.append('\n');
        if (LINES.length() > 1 << 16) {
            System.out.print(LINES);
            LINES.setLength(0);
        }
    }
}
