/** Prints the nanoseconds of one insertion and one hit in HotSpot's StringTable. See micro/keys.h. */
public final class HotSpotIntern {
    private static final int KEY_COUNT = 1_000_000;
    private static final long SHUFFLE_STEP = 618_033;
    private static final String STEM = "org.example.some.package.";

    private HotSpotIntern() { }

    private static String[] keys(long step) {
        String[] keys = new String[KEY_COUNT];
        for (int i = 0; i < KEY_COUNT; i++) {
            int number = (int) (i * step % KEY_COUNT);
            keys[i] = STEM.substring(0, 1 + number % STEM.length()) + number;
        }
        return keys;
    }

    private static double internAll(String[] keys, boolean expectNew) {
        long start = System.nanoTime();
        for (String key : keys) {
            if ((key.intern() == key) != expectNew) {
                throw new AssertionError(key);
            }
        }
        return (double) (System.nanoTime() - start) / KEY_COUNT;
    }

    public static void main(String[] args) {
        String[] originals = keys(1);
        String[] copies = keys(SHUFFLE_STEP);
        System.out.println("insert " + internAll(originals, true));
        System.out.println("hit " + internAll(copies, false));
        java.lang.ref.Reference.reachabilityFence(originals);
    }
}
