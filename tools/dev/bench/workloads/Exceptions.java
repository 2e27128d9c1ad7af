/** Exceptions of the program, the library and the machine, thrown through a few frames. */
public class Exceptions {
    static int cleanups;

    static int fail(int kind, int depth) {
        try {
            if (depth > 0) {
                return fail(kind, depth - 1) + 1;
            }
            switch (kind) {
            case 0:
                throw new IllegalStateException("refused");
            case 1:
                return Integer.parseInt("x");
            case 2:
                return kind / depth;
            default:
                return new int[] {1}[kind];
            }
        } finally {
            cleanups++;
        }
    }

    public static void main(String[] args) {
        int caught = 0;
        for (int i = 0; i < 160_000; i++) {
            try {
                fail(i % 4, 4);
            } catch (RuntimeException e) {
                caught++;
            }
        }
        System.out.println(caught + cleanups);
    }
}
