package java.math;

import cpool.Rules;
import java.util.Arrays;

/** Natural numbers as limbs of nine decimal digits, the lowest first. The highest is never 0. */
final class Magnitudes {
    static final int LIMB_DIGITS = 9;
    static final int BASE = 1_000_000_000;

    /** Far below the JDK's own limit, which would take days to reach with these methods. */
    private static final int MOST_DIGITS = 1_000_000;

    record Division(int[] quotient, int[] remainder) {}

    private Magnitudes() {}

    static void checkDigits(double count) {
        if (count > MOST_DIGITS) {
            throw Rules.unsupported("a number of more than a million digits");
        }
    }

    private static int[] trimmed(int[] limbs) {
        int length = limbs.length;
        while (length > 0 && limbs[length - 1] == 0) {
            length--;
        }
        return length == limbs.length ? limbs : Arrays.copyOf(limbs, length);
    }

    static int[] of(long value) {
        return trimmed(new int[] {
            (int) Math.abs(value % BASE), (int) Math.abs(value / BASE % BASE), (int) Math.abs(value / BASE / BASE)
        });
    }

    /** From the left, so that an exception quotes the first group of digits that is bad. */
    static int[] parse(String digits) {
        checkDigits(digits.length());
        int[] limbs = new int[Math.ceilDiv(digits.length(), LIMB_DIGITS)];
        for (int i = limbs.length - 1; i >= 0; i--) {
            int end = digits.length() - i * LIMB_DIGITS;
            limbs[i] = Integer.parseInt(digits.substring(Math.max(end - LIMB_DIGITS, 0), end));
        }
        return trimmed(limbs);
    }

    static String digits(int[] limbs) {
        StringBuilder text = new StringBuilder().append(limb(limbs, limbs.length - 1));
        for (int i = limbs.length - 2; i >= 0; i--) {
            text.append(Integer.toString(BASE + limbs[i]).substring(1));
        }
        return text.toString();
    }

    private static int limb(int[] limbs, int index) {
        return index >= 0 && index < limbs.length ? limbs[index] : 0;
    }

    static int compare(int[] left, int[] right) {
        int at = Math.max(left.length, right.length) - 1;
        while (at > 0 && limb(left, at) == limb(right, at)) {
            at--;
        }
        return Integer.compare(limb(left, at), limb(right, at));
    }

    /** The larger plus `sign` times the smaller. */
    static int[] add(int[] larger, int sign, int[] smaller) {
        int[] sum = Arrays.copyOf(larger, larger.length + 1);
        addMultiple(sum, 0, sign, smaller);
        return trimmed(sum);
    }

    /** In place, from the limb at `offset`. Only the last limb touched may be left negative. */
    private static void addMultiple(int[] sum, int offset, long factor, int[] term) {
        long carry = 0;
        int at = offset;
        for (int limb : term) {
            carry += sum[at] + factor * limb;
            long next = (carry < 0 ? carry - BASE + 1 : carry) / BASE;
            sum[at++] = (int) (carry - next * BASE);
            carry = next;
        }
        for (sum[at] += (int) carry; at < sum.length - 1 && (sum[at] < 0 || sum[at] >= BASE); at++) {
            sum[at + 1] += Math.floorDiv(sum[at], BASE);
            sum[at] = Math.floorMod(sum[at], BASE);
        }
    }

    static int[] multiply(int[] left, int[] right) {
        if (left.length > right.length) {
            return multiply(right, left);
        }
        checkDigits((left.length + right.length) * LIMB_DIGITS);
        int[] product = new int[left.length + right.length];
        for (int i = 0; i < left.length; i++) {
            addMultiple(product, i, left[i], right);
        }
        return trimmed(product);
    }

    /** Long division. Each limb of the quotient is guessed, never too low, and lowered while the rest is negative. */
    static Division divide(int[] dividend, int[] divisor) {
        int width = divisor.length;
        int[] rest = Arrays.copyOf(dividend, dividend.length + 1);
        int[] quotient = new int[Math.max(dividend.length - width + 1, 0)];
        double head = leading(divisor, width - 1);
        for (int i = quotient.length - 1; i >= 0; i--) {
            quotient[i] = (int) (leading(rest, i + width) * BASE / head + 0.001);
            addMultiple(rest, i, -quotient[i], divisor);
            for (; rest[rest.length - 1] < 0; quotient[i]--) {
                addMultiple(rest, i, 1, divisor);
            }
        }
        return new Division(trimmed(quotient), trimmed(rest));
    }

    /** The limb at `top`, with those below it as a fraction. */
    private static double leading(int[] limbs, int top) {
        double fraction = 0;
        for (int i = top - 3; i <= top; i++) {
            fraction = fraction / BASE + limb(limbs, i);
        }
        return fraction;
    }

    /** Modulo 2 to the 64th. */
    static long lowBits(int[] limbs) {
        long bits = 0;
        for (int i = limbs.length - 1; i >= 0; i--) {
            bits = bits * BASE + limbs[i];
        }
        return bits;
    }

    /** That of the words of 32 bits, as digits in base 31. */
    static int hash(int[] limbs) {
        int[] word = of(1L << Integer.SIZE);
        int hash = 0;
        int weight = 1;
        for (int[] rest = limbs; rest.length > 0; rest = divide(rest, word).quotient()) {
            hash += weight * (int) lowBits(rest);
            weight *= 31;
        }
        return hash;
    }
}
