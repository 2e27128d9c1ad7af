import java.io.Serializable;
import java.util.function.*;

/** Lambdas and method references: capture, conversions, bridges, markers and identity. */
public class Main {
    interface Marker {}
    interface Source<T> { T get(); }
    interface TextSource { String get(); }
    interface Both extends Source<String>, TextSource {}
    interface Widening { double apply(int a, long b, char c); }
    interface Greeter {
        String name();
        default Supplier<String> greeting() { return () -> "hello " + name(); }
    }

    static class Parent { String who() { return "parent"; } }
    static class Child extends Parent {
        private final String own = "own";
        @Override String who() { return "child"; }
        private String secret() { return own; }
        Supplier<String> viaSuper() { return super::who; }
        Supplier<String> viaPrivate() { return this::secret; }
    }

    static double sum(long a, float b, double c) { return a + b + c; }
    static <T> T same(T value) { return value; }
    static Runnable constant() { return () -> {}; }
    static IntSupplier capturing(int value) { return () -> value; }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        long big = 1L << 40;
        double half = 0.5;
        char letter = 'x';
        Supplier<String> mixed = () -> big + " " + half + " " + letter + " " + args.length;
        System.out.println(mixed.get());
        System.out.println((constant() == constant()) + " " + (capturing(1) == capturing(1)));

        Widening widening = Main::sum;
        ToLongFunction<Integer> unboxWiden = Main::same;
        IntFunction<Object> box = Main::same;
        IntUnaryOperator roundTrip = Main::same;
        Function<Character, Integer> code = Integer::valueOf;
        BiFunction<Long, Integer, Long> max = Math::max;
        Predicate<Boolean> truth = Main::same;
        Consumer<String> dropResult = Long::parseLong;
        dropResult.accept("1");
        System.out.println(widening.apply(1, 2, 'a') + " " + unboxWiden.applyAsLong(3) + " " + box.apply(4));
        System.out.println(roundTrip.applyAsInt(5) + " " + code.apply('a') + " " + max.apply(1L, 2) + " " + truth.test(true));

        Function<String, StringBuilder> make = StringBuilder::new;
        IntFunction<int[]> array = int[]::new;
        Function<Parent, String> who = Parent::who;
        Function<CharSequence, Integer> length = CharSequence::length;
        Function<Runnable, Boolean> viaObject = constant()::equals;
        System.out.println(make.apply("ab").reverse() + " " + array.apply(3).length + " " + who.apply(new Child()));
        System.out.println(length.apply("four") + " " + viaObject.apply(constant()));
        System.out.println(new Child().viaSuper().get() + " " + new Child().viaPrivate().get());
        Greeter greeter = () -> "you";
        System.out.println(greeter.greeting().get());

        Both both = () -> "bridged";
        System.out.println(((Source<String>) both).get() + " " + ((TextSource) both).get());
        Object marked = (Runnable & Marker & Serializable) () -> {};
        System.out.println((marked instanceof Marker) + " " + (marked instanceof Serializable));
        System.out.println((constant() instanceof Serializable) + " " + marked.getClass().isSynthetic());
        try {
            ((Function) make).apply(1);
        } catch (ClassCastException e) {
            System.out.println(e.getMessage());
        }
    }
}
