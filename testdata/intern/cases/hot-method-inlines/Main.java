/** An inlined method has its own literals interned, but never reaches C2, which would intern its class's. */
public class Main {
    static boolean isInterned(String tail) {
        String built = new StringBuilder("cold ").append(tail).toString();
        return built.intern() != built;
    }

    public static void main(String[] args) throws InterruptedException {
        Callee.last = null;
        for (int calls = 0; calls < 16_000; calls++) {
            Caller.hot(calls);
            if (calls % 500 == 0) {
                Thread.sleep(8); // The compilers catch up.
            }
        }
        System.out.println(isInterned("caller") + " " + isInterned("branch") + " " + isInterned("callee"));
    }
}

class Caller {
    static void hot(int number) {
        if (number < 0) {
            Callee.inlined();
        }
    }

    static String cold() {
        return "cold caller";
    }
}

class Callee {
    static String last;

    static void inlined() {
        last = "cold branch";
    }

    static String cold() {
        return "cold callee";
    }
}
