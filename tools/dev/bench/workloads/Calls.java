/** Recursion, and interface calls with several targets. */
public class Calls {
    interface Term {
        int value(int x);
    }

    record Constant(int number) implements Term {
        public int value(int x) {
            return number;
        }
    }

    record Variable() implements Term {
        public int value(int x) {
            return x;
        }
    }

    record Sum(Term left, Term right) implements Term {
        public int value(int x) {
            return left.value(x) + right.value(x);
        }
    }

    record Product(Term left, Term right) implements Term {
        public int value(int x) {
            return left.value(x) * right.value(x);
        }
    }

    static Term term(int depth, int seed) {
        if (depth == 0) {
            return seed % 3 == 0 ? new Variable() : new Constant(seed);
        }
        Term left = term(depth - 1, seed * 2);
        Term right = term(depth - 1, seed * 2 + 1);
        return seed % 5 < 3 ? new Sum(left, right) : new Product(left, right);
    }

    static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    public static void main(String[] args) {
        Term term = term(8, 1);
        int sum = fibonacci(32);
        for (int x = 0; x < 10_000; x++) {
            sum += term.value(x);
        }
        System.out.println(sum);
    }
}
