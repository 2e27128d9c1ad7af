/** A sieve, Collatz chains and a table of common subsequences. It uses no strings. */
public class IntegerLoops {
    static int countPrimes(int limit) {
        boolean[] composite = new boolean[limit];
        int count = 0;
        for (int i = 2; i < limit; i++) {
            if (!composite[i]) {
                count++;
                for (int multiple = 2 * i; multiple < limit; multiple += i) {
                    composite[multiple] = true;
                }
            }
        }
        return count;
    }

    static int collatzSteps(int limit) {
        int steps = 0;
        for (int start = 1; start < limit; start++) {
            for (long n = start; n != 1; steps++) {
                n = (n & 1) == 0 ? n >> 1 : 3 * n + 1;
            }
        }
        return steps;
    }

    static int commonLength(int size) {
        int[][] best = new int[size + 1][size + 1];
        for (int i = 1; i <= size; i++) {
            for (int j = 1; j <= size; j++) {
                best[i][j] = i * 7 % 13 == j * 5 % 11 ? best[i - 1][j - 1] + 1 : Math.max(best[i - 1][j], best[i][j - 1]);
            }
        }
        return best[size][size];
    }

    public static void main(String[] args) {
        System.out.println(countPrimes(4_000_000) + collatzSteps(60_000) + commonLength(1200));
    }
}
