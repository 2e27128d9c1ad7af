/** When classes and interfaces are initialized, and what happens when that fails. */
public class Main {
    static int note(String what) {
        System.out.println("  " + what);
        return 1;
    }

    interface Quiet { int Q = note("Quiet"); void plain(); }
    interface Root { int R = note("Root"); default void root() {} }
    interface Middle extends Root { int M = note("Middle"); }
    interface Leaf extends Middle { int L = note("Leaf"); default void leaf() {} }
    interface Second { int S = note("Second"); default void second() {} }
    interface Task { int T = note("Task"); void run(); default void twice() {} }

    static class Base { static int inherited = note("Base"); static void call() {} }
    static class Derived extends Base implements Quiet, Leaf, Second {
        static final String CONSTANT = "folded";
        static { note("Derived"); }
        public void plain() {}
    }

    static class Egg { static int size = Hen.size + 1; }
    static class Hen { static int size = Egg.size + 10; }

    static class Failing { static int value = 1 / Integer.parseInt("0"); }
    static class Heir extends Failing { static int own = note("never"); }
    static class Fatal { static { if (true) throw new AssertionError("fatal"); } static void call() {} }
    static class ByName { static { note("ByName"); } }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (Error e) {
            System.out.println(e + " <- " + e.getCause());
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println("no use: " + Derived.CONSTANT + new Derived[1].length + Derived.class.getName());
        System.out.println("inherited members");
        Derived.call();
        Derived.inherited++;
        System.out.println("an instance");
        new Derived();
        System.out.println("an interface's field");
        int unused = Middle.M;
        System.out.println("a lambda");
        Task task = () -> {};
        System.out.println("a cycle: " + Egg.size + " " + Hen.size);
        attempt(() -> Heir.own++);
        attempt(() -> Failing.value++);
        attempt(() -> Heir.own++);
        attempt(Fatal::call);
        attempt(Fatal::call);
        Class.forName("Main$ByName");
    }
}
