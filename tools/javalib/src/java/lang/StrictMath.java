package java.lang;

/**
 * The common methods whose results Math already gives exactly. The transcendental functions must match one
 * particular algorithm to the last bit, so they are left out, and end the run with status 3.
 */
public final class StrictMath {
    public static final double E = Math.E;
    public static final double PI = Math.PI;
    public static final double TAU = Math.TAU;

    private StrictMath() {}

    public static double sqrt(double value) {
        return Math.sqrt(value);
    }

    public static double ceil(double value) {
        return Math.ceil(value);
    }

    public static double floor(double value) {
        return Math.floor(value);
    }

    public static double rint(double value) {
        return Math.rint(value);
    }

    public static double random() {
        return Math.random();
    }

    public static double toRadians(double degrees) {
        return Math.toRadians(degrees);
    }

    public static double toDegrees(double radians) {
        return Math.toDegrees(radians);
    }

    public static long round(double value) {
        return Math.round(value);
    }

    public static int round(float value) {
        return Math.round(value);
    }

    public static double abs(double value) {
        return Math.abs(value);
    }

    public static double signum(double value) {
        return Math.signum(value);
    }

    public static double max(double first, double second) {
        return Math.max(first, second);
    }

    public static double min(double first, double second) {
        return Math.min(first, second);
    }

    public static float abs(float value) {
        return Math.abs(value);
    }

    public static float signum(float value) {
        return Math.signum(value);
    }

    public static float max(float first, float second) {
        return Math.max(first, second);
    }

    public static float min(float first, float second) {
        return Math.min(first, second);
    }

    public static int abs(int value) {
        return Math.abs(value);
    }

    public static int max(int first, int second) {
        return Math.max(first, second);
    }

    public static int min(int first, int second) {
        return Math.min(first, second);
    }

    public static long abs(long value) {
        return Math.abs(value);
    }

    public static long max(long first, long second) {
        return Math.max(first, second);
    }

    public static long min(long first, long second) {
        return Math.min(first, second);
    }

    public static long floorDiv(long dividend, long divisor) {
        return Math.floorDiv(dividend, divisor);
    }

    public static long floorDiv(long dividend, int divisor) {
        return Math.floorDiv(dividend, divisor);
    }

    public static int floorDiv(int dividend, int divisor) {
        return Math.floorDiv(dividend, divisor);
    }

    public static long floorMod(long dividend, long divisor) {
        return Math.floorMod(dividend, divisor);
    }

    public static int floorMod(long dividend, int divisor) {
        return Math.floorMod(dividend, divisor);
    }

    public static int floorMod(int dividend, int divisor) {
        return Math.floorMod(dividend, divisor);
    }

    public static int toIntExact(long value) {
        return Math.toIntExact(value);
    }

    public static int addExact(int first, int second) {
        return Math.addExact(first, second);
    }

    public static int subtractExact(int first, int second) {
        return Math.subtractExact(first, second);
    }

    public static int multiplyExact(int first, int second) {
        return Math.multiplyExact(first, second);
    }

    public static long addExact(long first, long second) {
        return Math.addExact(first, second);
    }

    public static long subtractExact(long first, long second) {
        return Math.subtractExact(first, second);
    }

    public static long multiplyExact(long first, long second) {
        return Math.multiplyExact(first, second);
    }

    public static long multiplyExact(long first, int second) {
        return Math.multiplyExact(first, second);
    }
}
