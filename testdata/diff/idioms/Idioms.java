import java.io.IOException;
import java.io.Reader;
import java.io.Serializable;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Source that each javac compiles in its own way. */
public class Idioms extends other.Base {
    private static final long serialVersionUID = 1;
    static final String NAME = "idioms";
    static final char MARK = '\u00e9';
    final int fixed = 7;
    private String secret = "s";
    private Integer boxed = 0;
    private static long total;

    enum Colour {
        RED {
            @Override
            String hex() {
                return "f00";
            }
        },
        GREEN;

        String hex() {
            return "0f0";
        }
    }

    interface Checked {
        default void check(int n) {
            assert n > 0 : "n is " + n;
        }
    }

    private static final class Hidden extends Thread {
        private Hidden() {}

        private void begin() {
            start();
        }
    }

    class Inner {
        String touch() {
            secret += "!" + total++;
            label += '?';
            boxed++;
            removeRange(0, 1);
            return describe() + Idioms.super.toString();
        }
    }

    class Unattached {}

    static class Heir extends Inner {
        Heir(Idioms outer) {
            outer.super();
        }
    }

    String constants(Object o, int i, long j, char c, char[] letters, StringBuffer buffer) {
        String a = "a" + i + 'b' + 1 + 2L + 1.5f + 2.5 + true + null + NAME + MARK + j + "\1" + c + "\2x";
        String b = "" + o + (Object) "cast" + "tail" + (byte) 3 + '\0' + 100000 + letters + buffer;
        String d = i + "" + (i > 0 ? "yes" + j : "no") + "end" + '\ud83d' + '\ude00';
        String e = 'x' + a + String.valueOf(o) + String.valueOf(i) + (1 + 2) + (b + "in" + (d + "ner"));
        return 4 + e + (i > 0 ? 'p' : 'q') + "r" + (i > 1) + "s" + String.valueOf(letters);
    }

    void compound(String[] texts, Object o, int i) {
        secret += "field" + i;
        texts[i] += "element" + 'c';
        o += "object";
        label = secret += 5;
    }

    String builders(int n) {
        StringBuilder kept = new StringBuilder("kept" + n);
        kept.append("one").append('2').append("x" + n + "y");
        return new StringBuilder().append("chain").append(n).toString() + kept.reverse();
    }

    int resources() throws IOException {
        try (Reader first = new StringReader("r"); StringReader second = open()) {
            return first.read() + second.read();
        } finally {
            System.out.println("finally " + secret);
        }
    }

    void emptyResource() {
        try (StringReader unused = open()) {
            // Nothing can be thrown here.
        }
    }

    StringReader open() {
        return new StringReader("open");
    }

    int nullChecks(Idioms that, String text) {
        Objects.requireNonNull(text);
        Supplier<String> bound = text::trim;
        that.new Unattached();
        return that.fixed + bound.get().length();
    }

    String objectMethods(Runnable task, List<String> list, Checked checked, int[] numbers) {
        task.notify();
        return task.toString() + task.hashCode() + list.getClass() + checked.equals(list) + numbers.clone().length;
    }

    int covariant(ByteBuffer bytes) {
        bytes.flip();
        bytes.position(1);
        return bytes.remaining();
    }

    String switches(Colour colour, TimeUnit unit, String word) {
        switch (colour) {
            case RED:
                return colour.hex();
            default:
        }
        switch (unit) {
            case DAYS:
                return "days";
            default:
        }
        switch (word) {
            case "Aa":
            case "BB":
                return "collide";
            default:
                new Hidden().begin();
                return word;
        }
    }

    List<Object> lambdas() {
        Supplier<Supplier<Runnable>> nested = () -> () -> new Runnable() {
            @Override
            public void run() {
                System.out.println("innermost");
            }
        };
        Runnable plain = new Runnable() {
            @Override
            public void run() {
                System.err.println("plain" + secret);
            }
        };
        Runnable saved = (Runnable & Serializable) () -> System.out.println("serializable");
        Supplier<String> inherited = super::toString;
        Supplier<String> guarded = this::describe;
        Supplier<Hidden> made = Hidden::new;
        IntFunction<String[]> array = String[]::new;
        Function<String, List<String>> spread = Arrays::asList;
        Function<Runnable, String> named = Runnable::toString;
        Comparator<String> order = (left, right) -> ("by" + left).compareTo(right);
        class Local {
            @Override
            public String toString() {
                return "local" + order;
            }
        }
        return Arrays.asList(nested, plain, saved, inherited, guarded, made, array, spread, named, new Local());
    }

    Runnable same() {
        return () -> System.out.println("shared without -g");
    }

    Runnable sameAgain() {
        return () -> System.out.println("shared without -g");
    }
}
