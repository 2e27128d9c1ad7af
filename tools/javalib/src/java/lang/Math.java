package java.lang;

import cpool.Rules;
import java.util.Random;

/** The transcendental functions are the C library's, which keep within the error that Java allows. */
public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;
    public static final double TAU = 2 * PI;

    private static final double HALF_TURN_DEGREES = 180;

    private static Random generator;

    private Math() {}

    public static native double sin(double value);

    public static native double cos(double value);

    public static native double tan(double value);

    public static native double asin(double value);

    public static native double acos(double value);

    public static native double atan(double value);

    public static native double sinh(double value);

    public static native double cosh(double value);

    public static native double tanh(double value);

    public static native double exp(double value);

    public static native double expm1(double value);

    public static native double log(double value);

    public static native double log10(double value);

    public static native double log1p(double value);

    public static native double sqrt(double value);

    public static native double cbrt(double value);

    public static native double ceil(double value);

    public static native double floor(double value);

    public static native double rint(double value);

    public static native double atan2(double y, double x);

    public static native double hypot(double x, double y);

    public static native double pow(double base, double exponent);

    public static native double IEEEremainder(double dividend, double divisor);

    public static native double copySign(double magnitude, double sign);

    public static native double nextAfter(double start, double direction);

    public static native double scalb(double value, int exponent);

    public static native double fma(double first, double second, double addend);

    public static native float fma(float first, float second, float addend);

    public static native float nextAfter(float start, double direction);

    public static native int getExponent(double value);

    public static native long unsignedMultiplyHigh(long first, long second);

    public static double random() {
        if (generator == null) {
            generator = new Random();
        }
        return generator.nextDouble();
    }

    public static double toRadians(double degrees) {
        return Rules.holds("ANGLES_CONVERT_IN_ONE_STEP") ? degrees * (PI / HALF_TURN_DEGREES)
                                                         : degrees / HALF_TURN_DEGREES * PI;
    }

    public static double toDegrees(double radians) {
        return Rules.holds("ANGLES_CONVERT_IN_ONE_STEP") ? radians * (HALF_TURN_DEGREES / PI)
                                                         : radians * HALF_TURN_DEGREES / PI;
    }

    // Floating point

    public static long round(double value) {
        double below = floor(value);
        return (long) (value - below >= 0.5 ? below + 1 : below);
    }

    public static int round(float value) {
        return clamp(round((double) value), Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public static float copySign(float magnitude, float sign) {
        return (float) copySign((double) magnitude, sign);
    }

    public static float scalb(float value, int exponent) {
        return (float) scalb((double) value, exponent);
    }

    public static int getExponent(float value) {
        return clamp(getExponent((double) value), Float.MIN_EXPONENT - 1, Float.MAX_EXPONENT + 1);
    }

    public static double abs(double value) {
        return copySign(value, 1);
    }

    public static double signum(double value) {
        return value > 0 ? 1 : value < 0 ? -1 : value;
    }

    public static double max(double first, double second) {
        return Double.compare(first, second) >= 0 ? first : second;
    }

    public static double min(double first, double second) {
        return -max(-first, -second);
    }

    public static double nextUp(double value) {
        return nextAfter(value, Double.POSITIVE_INFINITY);
    }

    public static double nextDown(double value) {
        return nextAfter(value, Double.NEGATIVE_INFINITY);
    }

    public static double ulp(double value) {
        if (!Double.isFinite(value)) {
            return abs(value);
        }
        return max(scalb(1d, getExponent(value) - (Double.PRECISION - 1)), Double.MIN_VALUE);
    }

    public static double clamp(double value, double least, double most) {
        checkLimits(Double.valueOf(least), Double.valueOf(most));
        return min(most, max(value, least));
    }

    public static float abs(float value) {
        return copySign(value, 1);
    }

    public static float signum(float value) {
        return value > 0 ? 1 : value < 0 ? -1 : value;
    }

    public static float max(float first, float second) {
        return Float.compare(first, second) >= 0 ? first : second;
    }

    public static float min(float first, float second) {
        return -max(-first, -second);
    }

    public static float nextUp(float value) {
        return nextAfter(value, Double.POSITIVE_INFINITY);
    }

    public static float nextDown(float value) {
        return nextAfter(value, Double.NEGATIVE_INFINITY);
    }

    public static float ulp(float value) {
        if (!Float.isFinite(value)) {
            return abs(value);
        }
        return max(scalb(1f, getExponent(value) - (Float.PRECISION - 1)), Float.MIN_VALUE);
    }

    public static float clamp(float value, float least, float most) {
        checkLimits(Float.valueOf(least), Float.valueOf(most));
        return min(most, max(value, least));
    }

    private static <T extends Number & Comparable<T>> void checkLimits(T least, T most) {
        if (Double.isNaN(least.doubleValue()) || Double.isNaN(most.doubleValue())) {
            throw new IllegalArgumentException(Double.isNaN(least.doubleValue()) ? "min is NaN" : "max is NaN");
        }
        if (least.compareTo(most) > 0) {
            throw new IllegalArgumentException(least + " > " + most);
        }
    }

    // Integers

    public static int abs(int value) {
        return value < 0 ? -value : value;
    }

    public static int max(int first, int second) {
        return first > second ? first : second;
    }

    public static int min(int first, int second) {
        return first < second ? first : second;
    }

    public static long abs(long value) {
        return value < 0 ? -value : value;
    }

    public static long max(long first, long second) {
        return first > second ? first : second;
    }

    public static long min(long first, long second) {
        return first < second ? first : second;
    }

    public static long clamp(long value, long least, long most) {
        if (least > most) {
            checkLimits(least, most);
        }
        return min(most, max(value, least));
    }

    public static int clamp(long value, int least, int most) {
        return (int) clamp(value, (long) least, most);
    }

    public static long floorDiv(long dividend, long divisor) {
        return (dividend ^ divisor) < 0 && dividend % divisor != 0 ? dividend / divisor - 1 : dividend / divisor;
    }

    public static long ceilDiv(long dividend, long divisor) {
        return dividend % divisor == 0 ? dividend / divisor : floorDiv(dividend, divisor) + 1;
    }

    public static long floorDiv(long dividend, int divisor) {
        return floorDiv(dividend, (long) divisor);
    }

    public static int floorDiv(int dividend, int divisor) {
        return (int) floorDiv((long) dividend, (long) divisor);
    }

    public static long floorMod(long dividend, long divisor) {
        return dividend - floorDiv(dividend, divisor) * divisor;
    }

    public static int floorMod(long dividend, int divisor) {
        return (int) floorMod(dividend, (long) divisor);
    }

    public static int floorMod(int dividend, int divisor) {
        return (int) floorMod((long) dividend, (long) divisor);
    }

    public static long ceilDiv(long dividend, int divisor) {
        return ceilDiv(dividend, (long) divisor);
    }

    public static int ceilDiv(int dividend, int divisor) {
        return (int) ceilDiv((long) dividend, (long) divisor);
    }

    public static long ceilMod(long dividend, long divisor) {
        return dividend - ceilDiv(dividend, divisor) * divisor;
    }

    public static int ceilMod(long dividend, int divisor) {
        return (int) ceilMod(dividend, (long) divisor);
    }

    public static int ceilMod(int dividend, int divisor) {
        return (int) ceilMod((long) dividend, (long) divisor);
    }

    public static long multiplyFull(int first, int second) {
        return (long) first * second;
    }

    public static long multiplyHigh(long first, long second) {
        return unsignedMultiplyHigh(first, second) - (first < 0 ? second : 0) - (second < 0 ? first : 0);
    }

    // Exact arithmetic

    private static long exactly(long result, boolean fits, String type) {
        if (!fits) {
            throw new ArithmeticException(Rules.literal(type + " overflow"));
        }
        return result;
    }

    public static int toIntExact(long value) {
        return (int) exactly(value, value == (int) value, "integer");
    }

    public static int addExact(int first, int second) {
        return toIntExact((long) first + second);
    }

    public static int subtractExact(int first, int second) {
        return toIntExact((long) first - second);
    }

    public static int multiplyExact(int first, int second) {
        return toIntExact((long) first * second);
    }

    public static long addExact(long first, long second) {
        return exactly(first + second, second < 0 == first + second < first, "long");
    }

    public static long subtractExact(long first, long second) {
        return exactly(first - second, second < 0 == first - second > first, "long");
    }

    public static long multiplyExact(long first, long second) {
        return exactly(first * second, multiplyHigh(first, second) == first * second >> Long.SIZE - 1, "long");
    }

    public static long multiplyExact(long first, int second) {
        return multiplyExact(first, (long) second);
    }

    public static long unsignedMultiplyExact(long first, long second) {
        return exactly(first * second, unsignedMultiplyHigh(first, second) == 0, "unsigned long");
    }

    public static long unsignedMultiplyExact(long first, int second) {
        return unsignedMultiplyExact(first, Integer.toUnsignedLong(second));
    }

    public static int unsignedMultiplyExact(int first, int second) {
        long product = Integer.toUnsignedLong(first) * Integer.toUnsignedLong(second);
        return (int) exactly(product, product >>> Integer.SIZE == 0, "unsigned integer");
    }

    public static int incrementExact(int value) {
        return addExact(value, 1);
    }

    public static int decrementExact(int value) {
        return subtractExact(value, 1);
    }

    public static int negateExact(int value) {
        return subtractExact(0, value);
    }

    public static int absExact(int value) {
        if (value == Integer.MIN_VALUE) {
            throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
        }
        return abs(value);
    }

    public static int divideExact(int dividend, int divisor) {
        return divisor == -1 ? negateExact(dividend) : dividend / divisor;
    }

    public static int floorDivExact(int dividend, int divisor) {
        return divisor == -1 ? negateExact(dividend) : floorDiv(dividend, divisor);
    }

    public static int ceilDivExact(int dividend, int divisor) {
        return divisor == -1 ? negateExact(dividend) : ceilDiv(dividend, divisor);
    }

    public static long incrementExact(long value) {
        return addExact(value, 1);
    }

    public static long decrementExact(long value) {
        return subtractExact(value, 1);
    }

    public static long negateExact(long value) {
        return subtractExact(0, value);
    }

    public static long absExact(long value) {
        if (value == Long.MIN_VALUE) {
            throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
        }
        return abs(value);
    }

    public static long divideExact(long dividend, long divisor) {
        return divisor == -1 ? negateExact(dividend) : dividend / divisor;
    }

    public static long floorDivExact(long dividend, long divisor) {
        return divisor == -1 ? negateExact(dividend) : floorDiv(dividend, divisor);
    }

    public static long ceilDivExact(long dividend, long divisor) {
        return divisor == -1 ? negateExact(dividend) : ceilDiv(dividend, divisor);
    }
}
