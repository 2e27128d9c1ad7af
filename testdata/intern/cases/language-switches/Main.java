/** Pattern switches over types, strings, numbers, enums and records. */
public class Main {
    sealed interface Shape permits Coin, Square {}
    enum Coin implements Shape { HEADS, TAILS { @Override public String toString() { return "tails"; } } }
    record Square(Object side) implements Shape {}
    record Faulty(int value) { public int value() { throw new IllegalStateException("no value"); } }

    static String byType(Object object) {
        return switch (object) {
            case null -> "null";
            case Integer i when i > 9 -> "large";
            case Integer i -> "small";
            case int[] array -> "ints";
            case CharSequence text -> "text";
            case Square(Square(String inner)) -> "nested " + inner;
            case Square(var other) -> "square";
            case Faulty(int value) -> "unreachable";
            default -> "other";
        };
    }

    static String byShape(Shape shape) {
        return switch (shape) {
            case Coin.HEADS -> "heads";
            case Coin.TAILS -> "tails";
            case Square square -> "square";
        };
    }

    static String byCoin(Coin coin) {
        return switch (coin) {
            case null -> "lost";
            case TAILS -> "tails";
            case Coin other when other.ordinal() > 5 -> "odd";
            case Coin other -> "any";
        };
    }

    static String byValue(String text, Character letter, Integer number) {
        return switch (text) { case "été" -> "summer"; case String s when s.isEmpty() -> "empty"; default -> "word"; }
            + switch (letter) { case 'a' -> " a"; case Character c -> " letter"; }
            + switch (number) { case 1, -1 -> " unit"; case Integer n -> " number"; };
    }

    public static void main(String[] args) {
        Object[] objects = {null, 10, 9, new int[0], new long[0], "s", new Square(new Square("x")), new Square(1)};
        for (Object object : objects) {
            System.out.println(byType(object));
        }
        System.out.println(byShape(Coin.HEADS) + " " + byShape(Coin.TAILS) + " " + byShape(new Square(1)));
        System.out.println(byCoin(null) + " " + byCoin(Coin.TAILS) + " " + byCoin(Coin.HEADS));
        System.out.println(byValue(new String("été"), 'a', -1) + ", " + byValue("", 'b', 2));
        try {
            byType(new Faulty(1));
        } catch (MatchException e) {
            System.out.println(e);
        }
    }
}
