package example.inner;

import java.lang.management.ManagementFactory;

/** Prints what java's flags decide. */
public class Flags {
    private static int depth;

    static class Nested {}

    static void descend(int limit) {
        if (++depth < limit) {
            descend(limit);
        }
    }

    static String survives(Runnable task) {
        try {
            task.run();
            return "fits";
        } catch (VirtualMachineError error) {
            return error.getClass().getName();
        }
    }

    public static void main(String[] args) {
        System.out.println(ManagementFactory.getRuntimeMXBean().getInputArguments());
        boolean asserts = false;
        assert asserts = true;
        System.out.println(asserts + " " + Nested.class.desiredAssertionStatus() + " " + String.class.desiredAssertionStatus());
        System.out.println("[" + System.getProperty("key") + "] " + Integer.getInteger("number"));
        System.out.println(survives(() -> descend(200_000)) + " " + survives(() -> new byte[16 << 20].clone()));
    }
}
