package java.util;

import cpool.Rules;
import java.lang.reflect.Array;
import java.util.function.IntUnaryOperator;

/** What Arrays does alike with every type of element. An array is passed as an Object. */
final class AnyArray {
    private AnyArray() {}

    private static Object get(Object array, int index) {
        if (array instanceof Object[] objects) {
            return objects[index];
        }
        if (array instanceof boolean[] flags) {
            return flags[index];
        }
        if (array instanceof char[] chars) {
            return chars[index];
        }
        if (array instanceof long[] longs) {
            return longs[index];
        }
        if (array instanceof float[] floats) {
            return floats[index];
        }
        if (array instanceof double[] doubles) {
            return doubles[index];
        }
        return (int) rank(array, index); // A byte or a short prints and hashes as an int does.
    }

    /** For primitives: a number that is ordered, and equal, as the box of the element is. */
    static long rank(Object array, int index) {
        if (array instanceof int[] ints) {
            return ints[index];
        }
        if (array instanceof char[] chars) {
            return chars[index];
        }
        if (array instanceof long[] longs) {
            return longs[index];
        }
        if (array instanceof byte[] bytes) {
            return bytes[index];
        }
        if (array instanceof short[] shorts) {
            return shorts[index];
        }
        if (array instanceof boolean[] flags) {
            return flags[index] ? 1 : 0;
        }
        return rank(array instanceof float[] floats ? floats[index] : ((double[]) array)[index]);
    }

    static long rank(double number) {
        return turnNegatives(Double.doubleToLongBits(number));
    }

    /** The bits of negative doubles count the other way. This is its own inverse. */
    private static long turnNegatives(long bits) {
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }

    private static void setByRank(Object array, int index, long rank) {
        if (array instanceof int[] ints) {
            ints[index] = (int) rank;
        } else if (array instanceof char[] chars) {
            chars[index] = (char) rank;
        } else if (array instanceof long[] longs) {
            longs[index] = rank;
        } else if (array instanceof byte[] bytes) {
            bytes[index] = (byte) rank;
        } else if (array instanceof short[] shorts) {
            shorts[index] = (short) rank;
        } else if (array instanceof float[] floats) {
            floats[index] = (float) Double.longBitsToDouble(turnNegatives(rank));
        } else {
            ((double[]) array)[index] = Double.longBitsToDouble(turnNegatives(rank));
        }
    }

    static void sort(Object array, int from, int count) {
        long[] ranks = new long[count];
        for (int i = 0; i < count; i++) {
            ranks[i] = rank(array, from + i);
        }
        sortRanks(ranks);
        for (int i = 0; i < count; i++) {
            setByRank(array, from + i, ranks[i]);
        }
    }

    private static native void sortRanks(long[] ranks);

    static int mismatch(Object first, int firstLength, Object second, int secondLength) {
        int shorter = Math.min(firstLength, secondLength);
        int index = 0;
        while (index < shorter && sameAt(first, second, index)) {
            index++;
        }
        return index == firstLength && index == secondLength ? -1 : index;
    }

    private static boolean sameAt(Object first, Object second, int index) {
        return first instanceof Object[] objects
                ? Objects.equals(objects[index], ((Object[]) second)[index])
                : rank(first, index) == rank(second, index);
    }

    private static boolean sameLength(Object first, Object second) {
        return first != null && second != null && Array.getLength(first) == Array.getLength(second);
    }

    static boolean equals(Object first, Object second) {
        return first == second
                || (sameLength(first, second)
                        && mismatch(first, Array.getLength(first), second, Array.getLength(second)) < 0);
    }

    /** Takes any two objects. */
    static boolean deepEquals(Object first, Object second) {
        if (first == second || first == null || second == null) {
            return first == second;
        }
        if (first instanceof Object[] ours && second instanceof Object[] theirs) {
            boolean same = ours.length == theirs.length;
            for (int i = 0; same && i < ours.length; i++) {
                same = deepEquals(ours[i], theirs[i]);
            }
            return same;
        }
        return isArray(first) && first.getClass() == second.getClass() ? equals(first, second) : first.equals(second);
    }

    private static boolean isArray(Object object) {
        return object != null && object.getClass().isArray();
    }

    static int compare(Object first, Object second, IntUnaryOperator signAt) {
        if (first == second || first == null || second == null) {
            return first == second ? 0 : first == null ? -1 : 1;
        }
        int sign = 0;
        for (int i = 0, shorter = Math.min(Array.getLength(first), Array.getLength(second)); sign == 0 && i < shorter;
                i++) {
            sign = signAt.applyAsInt(i);
        }
        return sign != 0 ? sign : Array.getLength(first) - Array.getLength(second);
    }

    static int hashCode(Object array, boolean deep) {
        if (array == null) {
            return 0;
        }
        int hash = 1;
        for (int i = 0, length = Array.getLength(array); i < length; i++) {
            Object element = get(array, i);
            hash = Arrays.HASH_MULTIPLIER * hash
                    + (deep && isArray(element) ? hashCode(element, true) : Objects.hashCode(element));
        }
        return hash;
    }

    static String toString(Object array) {
        if (array == null || Array.getLength(array) == 0) {
            return Rules.literal(array == null ? "null" : "[]");
        }
        return describe(array, null);
    }

    /** Describes inner arrays too, unless `enclosing`, those being described, is null. */
    static String describe(Object array, List<Object> enclosing) {
        StringBuilder text = new StringBuilder("[");
        if (enclosing != null) {
            enclosing.add(array);
        }
        for (int i = 0, length = Array.getLength(array); i < length; i++) {
            Object element = get(array, i);
            if (enclosing != null && isArray(element)) {
                element = enclosing.contains(element) ? "[...]" : describe(element, enclosing);
            }
            text.append(i > 0 ? ", " : "").append(element);
        }
        if (enclosing != null) {
            enclosing.removeLast();
        }
        return text.append(']').toString();
    }
}
