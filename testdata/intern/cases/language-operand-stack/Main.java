/** Values that wait on the operand stack while their local changes, or while the heap is collected. */
public class Main {
    static class Late {
        static int[] numbers = new int[] {5};

        static {
            System.gc();
        }
    }

    long total;

    static void changedLocals(int i, long n, String s) {
        System.out.println(i + i++ + (i = i * 3) + i-- + i);
        System.out.println(n + (n = n * 5) - n++ + n);
        System.out.println(s == (s = "other"));
        int[] array = {0, 0, 0};
        int at = 0;
        array[at] = at = 2;
        array[at--] += at;
        System.out.println(array[0] + " " + array[1] + " " + array[2]);
        int copy = i = i + 1;
        System.out.println(copy + i + (copy > 0 ? i++ : --i) + i);
        Main holder = new Main();
        long[] longs = {n};
        System.out.println((holder.total += n) + longs[0]++ + holder.total-- + longs[0] + holder.total);
    }

    static long deep(int i, long n) {
        return i + (n + (1L + (n + (2L + (n + (3L + (4L + (5L + (n + (6L + (i + (n++ + (i++ + n)))))))))))));
    }

    static int staleSlots(int i) {
        boolean same = new int[100] == (new int[1] == new int[2] ? null : new int[3]);
        System.gc();
        return i + (i + Late.numbers[0]) + (same ? 1 : 0);
    }

    static String relations(double a, double b) {
        return (a < b) + " " + (a <= b) + " " + (a == b) + " " + (a != b) + " " + (a >= b) + " " + (a > b) + " "
                + !(a < b) + " " + !(a <= b) + " " + !(a >= 1.0) + " " + !(a > 1.0);
    }

    static String relations(long a, long b) {
        return (a < b) + " " + (a <= b) + " " + (a == b) + " " + (a != b) + " " + (a >= 0L) + " " + (a > 0L);
    }

    static int keptAfterFault(int divisor) {
        int value = 7;
        try {
            value = value / divisor;
        } catch (ArithmeticException e) {
            return -value;
        }
        return value;
    }

    public static void main(String[] args) {
        changedLocals(2, 1L << 40, "one");
        System.out.println(deep(3, 1L << 33));
        System.out.println(staleSlots(4));
        for (double a : new double[] {0, 1, 2, Double.NaN}) {
            System.out.println(relations(a, 1.0));
        }
        for (long a : new long[] {Long.MIN_VALUE, 0, 1, Long.MAX_VALUE}) {
            System.out.println(relations(a, 1L));
        }
        System.out.println(keptAfterFault(0) + " " + keptAfterFault(2));
    }
}
