import java.util.*;
import java.util.stream.*;

/**
 * Calls each method of the subclasses that WriteProbe generates, and each method of the views that
 * those return. A trial prints one line, parted by tabs: its place, class, method and variant, then
 * its outcome, then each entry to an override and each exit from one.
 *
 * <p>usage: java Generated FIRST_CALL FIRST_STEP
 */
public class Probe {
    /** What can be called on one type: pairs of a signature and the type of view that it returns. */
    abstract static class Calls {
        final String type;
        private final String[] members;

        Calls(String type, String... members) {
            this.type = type;
            this.members = members;
        }

        abstract Object make(int call, Object on) throws Throwable;

        int count() {
            return members.length / 2;
        }

        String signature(int call) {
            return members[2 * call];
        }

        Calls view(int call) {
            for (Calls view : views) {
                if (view.type.equals("java/util/" + members[2 * call + 1])) {
                    return view;
                }
            }
            return null;
        }
    }

    private static final int LARGEST_SAMPLE_HASH = 200_000;

    private static Calls[] views;
    private static StringBuilder log;

    static void enter(String signature, Object[] arguments) {
        StringBuilder paused = log;
        if (isLogging()) {
            log = null;
            paused.append('\t').append(signature);
            for (Object argument : arguments) {
                paused.append(' ').append(signature.equals("setSeed(J)") ? "seed" : describe(argument));
            }
            log = paused;
        }
    }

    static void leave(String signature) {
        if (signature.equals("start()")) {
            awaitEnd((Thread) Samples.receiver);
        }
        if (isLogging()) {
            log.append('\t').append(signature).append('.');
        }
    }

    /** Java 8 closes the file streams of earlier trials whenever it finalizes them. */
    static boolean isLogging() {
        return log != null && !Thread.currentThread().getName().equals("Finalizer");
    }

    /** Keeps a started thread from racing its starter for the log. */
    static void awaitEnd(Thread thread) {
        try {
            thread.join();
        } catch (InterruptedException unexpected) {
            throw new AssertionError(unexpected);
        }
    }

    static String describe(Object value) {
        if (value instanceof String || value instanceof Character) {
            String text = value.toString().replace('\n', '~').replace('\t', '~').replace('\r', '~');
            return text.contains("@") || text.contains("#") ? text.replaceAll("[@#][0-9a-f]+", "@") : text;
        }
        if (value instanceof Object[]) {
            return "array" + ((Object[]) value).length;
        }
        boolean isPlain = value instanceof Integer || value instanceof Long || value instanceof Boolean;
        return value == null || isPlain ? String.valueOf(value) : "object";
    }

    /** What is lazy makes its calls only when it is used. */
    static Object use(Object result) {
        if (result instanceof Stream) {
            return Arrays.toString(((Stream<?>) result).sequential().toArray());
        }
        if (result instanceof IntStream) {
            return Arrays.toString(((IntStream) result).limit(3).toArray());
        }
        if (result instanceof DoubleStream) {
            return ((DoubleStream) result).limit(3).toArray().length;
        }
        if (result instanceof LongStream) {
            return Arrays.toString(((LongStream) result).limit(3).toArray());
        }
        if (result instanceof Enumeration) {
            return Collections.list((Enumeration<?>) result).toString();
        }
        if (result instanceof Iterator) {
            List<Object> elements = new ArrayList<>();
            for (Iterator<?> cursor = (Iterator<?>) result; cursor.hasNext(); ) {
                elements.add(String.valueOf(cursor.next()));
                if (elements.size() == 2 && Samples.variant == 1) {
                    cursor.remove();
                }
            }
            return elements.toString();
        }
        return result instanceof Object[] ? Arrays.toString((Object[]) result) : result;
    }

    /** Java leaves thread ids and identity hashes open. The samples' own hashes are small. */
    static boolean isOpen(String signature, Object value) {
        return signature.equals("hashCode()") ? Math.abs((Integer) value) > LARGEST_SAMPLE_HASH
                                              : signature.endsWith("Id()");
    }

    static String outcome(Calls subject, int call, Calls view, int viewCall, StringBuilder events) {
        Object receiver = null;
        String result;
        try {
            Samples.prepare(subject.type);
            receiver = subject.signature(call).startsWith("<init>") ? null : Samples.instance(subject);
            log = events;
            Samples.receiver = receiver;
            Object value = subject.make(call, receiver);
            if (view != null) {
                if (value instanceof Iterator && ((Iterator<?>) value).hasNext()) {
                    ((Iterator<?>) value).next();
                }
                Samples.receiver = value;
                value = view.make(viewCall, value);
            }
            String last = view == null ? subject.signature(call) : view.signature(viewCall);
            boolean isReceiver = receiver == null || value == receiver;
            result = isReceiver ? "this" : isOpen(last, value) ? "open" : describe(use(value));
        } catch (NoSuchMethodError | NoClassDefFoundError newer) {
            return "absent";
        } catch (Throwable thrown) {
            result = thrown.getClass().getName();
        } finally {
            log = null;
        }
        return result + " " + describe(Samples.stateOf(receiver));
    }

    static void tryVariants(String place, Calls subject, int call, Calls view, int viewCall) {
        String viewSignature = view == null ? "" : view.signature(viewCall);
        Samples.calling = subject.signature(call) + viewSignature;
        for (Samples.variant = 0; Samples.variant < Samples.variantsOf(Samples.calling); Samples.variant++) {
            if (!Samples.wouldBlock(subject.type, subject.signature(call))) {
                StringBuilder events = new StringBuilder();
                System.out.print(place + " " + Samples.variant + "\t" + subject.type + "\t" + subject.signature(call)
                        + "\t" + viewSignature + "#" + Samples.variant + "\t");
                System.out.println(outcome(subject, call, view, viewCall, events) + events);
            }
        }
    }

    /** Step 0 is the call itself, and each later one a call on the view that it returns. */
    static void trySteps(int number, Calls subject, int call, int firstStep) {
        if (firstStep == 0) {
            tryVariants(number + " 0", subject, call, null, 0);
        }
        Calls view = subject.view(call);
        for (int step = Math.max(firstStep, 1); view != null && step <= view.count(); step++) {
            // The samples are no entries, so javac would not let a set of entries take them.
            if (!(subject.signature(call).endsWith("ntrySet()") && view.signature(step - 1).startsWith("add"))) {
                tryVariants(number + " " + step, subject, call, view, step - 1);
            }
        }
    }

    static void run(String[] args, Calls[] subjects, Calls[] allViews) {
        int first = Integer.parseInt(args[0]);
        int number = 0;
        views = allViews;
        for (Calls subject : subjects) {
            for (int call = 0; call < subject.count(); call++, number++) {
                if (number >= first) {
                    trySteps(number, subject, call, number == first ? Integer.parseInt(args[1]) : 0);
                }
            }
        }
    }
}
