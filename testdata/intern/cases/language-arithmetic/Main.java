/** Every arithmetic, conversion and stack instruction, at the edges of its range. */
public class Main {
    static final int[] INTS = {0, 1, -1, 7, -33, 65, Integer.MAX_VALUE, Integer.MIN_VALUE};
    static final long[] LONGS = {0, 1, -1, 1L << 40, -129, Long.MAX_VALUE, Long.MIN_VALUE};
    static final double[] REALS = {
        0.0, -0.0, 1.5, -2.75, 3e9, -1e19, 1e300, 1e-320, Double.NaN, 1 / 0.0, -1 / 0.0
    };

    static long digest;
    static long wide;
    long field;
    byte small;

    static void add(long... values) {
        for (long value : values) {
            digest = digest * 1_000_003 + value;
        }
    }

    static long bits(double value) {
        return Double.doubleToLongBits(value);
    }

    static long order(boolean less, boolean most, boolean same, boolean least, boolean more) {
        return (less ? 1 : 0) | (most ? 2 : 0) | (same ? 4 : 0) | (least ? 8 : 0) | (more ? 16 : 0);
    }

    static void report(String what) {
        System.out.println(what + " " + digest);
        digest = 0;
    }

    static int choose(int key) {
        switch (key) {
            case -1: return 1;
            case 0: return 2;
            case 1: key += 1000;
            case 2: break;
            default: key--;
        }
        switch (key) {
            case Integer.MAX_VALUE: return 3;
            case 1001: return 4;
            case -34: return 5;
            default: return 6;
        }
    }

    public static void main(String[] args) {
        for (int a : INTS) {
            add(-a, (byte) a, (char) a, (short) a, bits((float) a), bits(a), choose(a));
            for (int b : INTS) {
                add(a + b, a - b, a * b, a & b, a | b, a ^ b, a << b, a >> b, a >>> b);
                add(b == 0 ? 0 : a / b, b == 0 ? 0 : a % b, order(a < b, a <= b, a == b, a >= b, a > b));
            }
        }
        report("int");
        for (long a : LONGS) {
            add(-a, (int) a, bits((float) a), bits(a));
            for (long b : LONGS) {
                add(a + b, a - b, a * b, a & b, a | b, a ^ b, a << b, a >> b, a >>> b);
                add(b == 0 ? 0 : a / b, b == 0 ? 0 : a % b, order(a < b, a <= b, a == b, a >= b, a > b));
            }
        }
        report("long");
        for (double a : REALS) {
            float x = (float) a;
            add(bits(-a), (int) a, (long) a, bits(-x), (int) x, (long) x, (char) a, (byte) x);
            for (double b : REALS) {
                float y = (float) b;
                add(bits(a + b), bits(a - b), bits(a * b), bits(a / b), bits(a % b));
                add(bits(x + y), bits(x - y), bits(x * y), bits(x / y), bits(x % y));
                add(order(a < b, a <= b, a == b, a >= b, a > b), order(x < y, x <= y, x == y, x >= y, x > y));
            }
        }
        report("real");

        Main object = new Main();
        long[] longs = {5};
        int[] ints = {6};
        short[] shorts = {Short.MAX_VALUE};
        char[] chars = {0};
        float[] floats = {0.5f};
        add(longs[0]++, ++longs[0], ints[0]--, object.field++, object.field += 3, wide++, wide);
        add(object.small -= 130, ++shorts[0], --chars[0], bits(floats[0] *= 3), ints[0] = 9);
        report("assignment");

        int[][][] box = new int[2][3][];
        box[1][2] = new int[] {4};
        System.out.println(box.length + " " + box[1].length + " " + box[0][0] + " " + box[1][2][0]);
        System.out.println(new double[0][5].length + " " + (new boolean[2][2])[1][1]);
    }
}
