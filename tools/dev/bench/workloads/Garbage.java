/** Short-lived arrays beside 1.5 million live objects. */
public class Garbage {
    record Link(int value, Link next) {}

    public static void main(String[] args) {
        Link[] chains = new Link[1000];
        for (int i = 0; i < 1_500_000; i++) {
            chains[i % chains.length] = new Link(i, chains[i % chains.length]);
        }
        long sum = 0;
        for (int i = 0; i < 3_000_000; i++) {
            int[] scratch = new int[16 + i % 64];
            scratch[i % 16] = i;
            sum += scratch[3] + scratch.length;
        }
        System.out.println(sum + chains[7].next().value());
    }
}
