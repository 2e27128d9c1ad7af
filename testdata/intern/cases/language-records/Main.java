/** The generated toString, hashCode and equals of records. */
public class Main {
    record Empty() {}
    record Every(boolean z, byte b, char c, short s, int i, long j, float f, double d, String text) {}
    record Pair<A, B>(A first, B second) {}
    record Holder(int[] numbers) {}

    record Loud(String name) {
        @Override public boolean equals(Object other) {
            System.out.println("  comparing " + name);
            return true;
        }

        @Override public int hashCode() {
            System.out.println("  hashing " + name);
            return 1;
        }

        @Override public String toString() {
            System.out.println("  printing " + name);
            return null;
        }
    }

    static Every every(double d) {
        return new Every(true, (byte) -1, 'é', (short) 300, 5, 1L << 35, 1.5f, d, null);
    }

    public static void main(String[] args) {
        record Local(int größe) {}
        System.out.println(new Empty() + " " + new Empty().hashCode() + " " + new Empty().equals(new Empty()));
        System.out.println(every(0.25) + " " + every(0.25).hashCode());
        System.out.println(every(Double.NaN).equals(every(Double.NaN)) + " " + every(0.0).equals(every(-0.0)));
        System.out.println(every(1).equals(null) + " " + every(1).equals("every"));
        System.out.println(new Pair<>(new Local(1), new Pair<>("a", 'b')));
        System.out.println(new Holder(new int[0]).equals(new Holder(new int[0])));
        System.out.println(new Local(1).toString() == new Local(1).toString());
        System.out.println(new Empty().toString() == new Empty().toString());
        System.out.println(new Empty().toString() == "Empty[]");

        Pair<Loud, Loud> pair = new Pair<>(new Loud("one"), new Loud("two"));
        System.out.println(pair.equals(new Pair<>(new Loud("three"), new Loud("four"))));
        System.out.println(pair.equals(pair));
        System.out.println(pair.hashCode());
        System.out.println(pair.toString());
        System.out.println(Pair.class.isRecord() + " " + Record.class.isRecord());
    }
}
