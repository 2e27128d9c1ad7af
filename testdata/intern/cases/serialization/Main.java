import java.io.*;
import java.util.*;

/** What is the same object after a round trip, and the bytes in between. Then seeded graphs of objects. */
public class Main {
    enum Colour { RED, GREEN { @Override public String toString() { return "green"; } } }

    static class Person implements Serializable {
        private static final long serialVersionUID = 7;
        final String name;
        String nickname;
        transient String password = "secret";

        Person(String name) {
            this.name = nickname = name;
        }
    }

    static class Single implements Serializable {
        static final Single ONLY = new Single();

        protected Object readResolve() throws ObjectStreamException {
            return ONLY;
        }
    }

    static class Pooled implements Serializable {
        String word = "pooled";
        transient Object extra = "extra";

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.defaultWriteObject();
            out.writeObject(extra);
            out.writeObject("never read");
        }

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.defaultReadObject();
            word = word.intern();
            extra = in.readObject();
        }
    }

    protected abstract static class Base implements Cloneable, Serializable, Comparable<Base> {
        private volatile long big = -2;
        public char letter = '\u20ac';
        static int count;
        private transient int hidden;

        Base(String... unused) {}

        public synchronized int compareTo(Base other) {
            return hidden;
        }
    }

    private static final class Node extends Base {
        boolean flag = true;
        byte tiny = -3;
        short small = -4;
        float single = 0.5f;
        double real = Double.NaN;
        Object left;
        Object[] right;

        private Node() {}
    }

    static byte[] bytesOf(Object... objects) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            for (Object object : objects) {
                out.writeObject(object);
                out.flush();
            }
        }
        return bytes.toByteArray();
    }

    @SuppressWarnings("unchecked")
    static <T> T copy(T object) throws Exception {
        byte[] bytes = bytesOf(object);
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            Object copy = in.readObject();
            System.out.print(bytes.length + " " + Arrays.hashCode(bytes) + " " + Arrays.hashCode(bytesOf(copy)) + ": ");
            return (T) copy;
        }
    }

    static Object[] leaves() {
        return new Object[] {
            null, "word", "", "a\0\u00e9\u20ac\ud83d\ude00", "RED", "Ljava/lang/Object;", Colour.RED, Colour.GREEN, true, 'c',
            (byte) 1, (short) 2, 3, 4L, 5f, 6d, new boolean[] {true}, new byte[] {-1}, new char[] {'x'}, new short[] {-2},
            new int[][] {{1, -1}, null}, new long[] {-3}, new float[] {1}, new double[] {2}, new String[] {"word", "word"},
            new Node[0], new Base[1][1], new Runnable[0], java.util.concurrent.TimeUnit.DAYS,
        };
    }

    static Object graph(Random random, List<Object> made, int depth) {
        if (depth == 0 || random.nextInt(4) == 0) {
            return made.get(random.nextInt(made.size()));
        }
        Node node = new Node();
        made.add(node);
        node.real = random.nextDouble();
        node.left = graph(random, made, depth - 1);
        node.right = new Object[] {graph(random, made, depth - 1), graph(random, made, depth - 1)};
        return node;
    }

    public static void main(String[] args) throws Exception {
        String text = copy("hello");
        System.out.println((text == "hello") + " " + text.equals("hello") + " " + (text.intern() == "hello"));
        for (Object leaf : leaves()) {
            Object copy = copy(leaf);
            System.out.println((copy == leaf) + " " + Objects.deepEquals(copy, leaf));
        }
        Person person = copy(new Person("Ada"));
        System.out.println((person.name == "Ada") + " " + (person.name == person.nickname) + " " + person.password);
        System.out.println(copy(new Single()) == Single.ONLY);
        System.out.println(copy(new Single() {}) == Single.ONLY);
        Pooled pooled = copy(new Pooled());
        System.out.println((pooled.word == "pooled") + " " + (pooled.extra == "extra") + " " + pooled.extra);

        ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytesOf("a", "a", new String("a"))));
        Object first = in.readObject();
        System.out.println((first == in.readObject()) + " " + (first == in.readObject()));
        try {
            in.readObject();
        } catch (EOFException end) {
            System.out.println(end);
        }
        Random random = new Random(1);
        for (int i = 0; i < 5; i++) {
            System.out.println(copy(graph(random, new ArrayList<>(Arrays.asList(leaves())), 3)) instanceof Node);
        }
    }
}
