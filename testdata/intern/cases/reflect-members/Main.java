import java.io.IOException;
import java.lang.reflect.*;
import java.util.Arrays;
import java.util.concurrent.Callable;

interface Named {
    String KIND = "named";

    default String name() {
        return KIND;
    }
}

abstract class Base {
    public long inheritedCount = 7;

    public String speak() {
        return "base";
    }
}

class Sample extends Base {
    static final Object FIXED = new Object();
    private final String hiddenText = new String("hidden");
    float ratio = 0.5f;
    char letter = 'a';
    boolean isOn;
    static volatile double total;

    Sample() {}

    private Sample(int size, String... rest) {
        inheritedCount = size + rest.length;
    }

    @Override
    public String speak() {
        return "sample";
    }

    private static synchronized double mixQuietly(long a, double b, char c, Object d) {
        return a + b + c;
    }

    void fail() throws IOException {
        throw new IOException("failed");
    }

    static int small() {
        return 1;
    }
}

class Broken {
    static int zero = 1 / Integer.parseInt("0");
}

enum Single {
    ONLY
}

public class Main implements Named {
    static void show(Callable<Object> step) {
        try {
            System.out.println(step.call());
        } catch (Throwable thrown) {
            System.out.println(thrown + " / " + thrown.getCause());
        }
    }

    /** Spelt backwards, so that no literal interns it. */
    static boolean isInterned(String backwards) {
        String text = new StringBuilder(backwards).reverse().toString();
        return System.identityHashCode(text.intern()) != System.identityHashCode(text);
    }

    static Object set(String name, Object object, Object value) throws Exception {
        Field field = Sample.class.getDeclaredField(name);
        field.set(object, value);
        return field.get(object);
    }

    static void fields(Sample sample) throws Exception {
        System.out.println(Sample.class.getField("inheritedCount").getLong(sample) + " " + isInterned("nOsi"));
        Field[] fields = Sample.class.getDeclaredFields();
        System.out.println(isInterned("latot") + " " + isInterned("llams") + " " + (fields[2].getName() == "ratio"));
        System.out.println(Arrays.toString(fields));
        show(() -> fields[1].get(sample));
        fields[1].setAccessible(true);
        fields[1].set(sample, "shown");
        show(() -> fields[1].get(sample) == "shown");
        show(() -> set("ratio", sample, 'b') + " " + set("total", null, 3L) + " " + set("letter", sample, 'z'));
        show(() -> set("ratio", sample, 1.0));
        show(() -> set("letter", sample, null));
        show(() -> set("FIXED", null, "x"));
        show(() -> set("absent", null, 0));
        show(() -> fields[3].getInt(sample) + " " + fields[2].getDouble(sample));
        show(() -> fields[2].getInt(sample));
        show(() -> Main.class.getField("KIND").get(null) == KIND);
        show(() -> Broken.class.getDeclaredField("zero").get(null));
    }

    static void methods(Sample sample) throws Exception {
        Method speak = Base.class.getMethod("speak");
        System.out.println(speak.invoke(sample) == "sample");
        Method fail = Sample.class.getDeclaredMethod("fail");
        System.out.println(isInterned("ylteiuQxim") + " " + fail);
        show(() -> fail.invoke(sample));
        show(() -> fail.invoke(sample, 1));
        Method mix = Arrays.stream(Sample.class.getDeclaredMethods())
                .filter(method -> method.getParameterCount() == 4).findAny().get();
        show(() -> mix.invoke(null, 1, 2f, 'a', null));
        mix.setAccessible(true);
        show(() -> mix + " " + mix.invoke(null, 1, 2f, 'a', null));
        show(() -> mix.invoke(null, 1.0, 2f, 'a', null));
        show(() -> Sample.class.getMethod("fail", int.class, String[].class));
        show(() -> Named.class.getMethod("name") + " " + Named.class.getMethod("name").invoke(new Main()));
        for (int i = 0; i < 18; i++) {
            System.out.print(Sample.class.getDeclaredMethod("small").invoke(null) == (Object) 1 ? '=' : '.');
        }
        System.out.println();
    }

    static void constructors() throws Exception {
        Constructor<Sample> sized = Sample.class.getDeclaredConstructor(int.class, String[].class);
        show(() -> sized.newInstance(1, new String[2]));
        sized.setAccessible(true);
        show(() -> sized + " " + sized.newInstance(1, new String[2]).inheritedCount);
        show(() -> Base.class.getDeclaredConstructor().newInstance());
        show(() -> Sample.class.getConstructor());
        Constructor<?> single = Single.class.getDeclaredConstructors()[0];
        single.setAccessible(true);
        show(() -> single.newInstance("OTHER", 1));
    }

    public static void main(String[] args) throws Exception {
        Sample sample = Sample.class.getDeclaredConstructor().newInstance();
        fields(sample);
        methods(sample);
        constructors();
        try {
            String.class.getDeclaredField("value").setAccessible(true);
        } catch (RuntimeException refused) {
            System.out.println(refused.getMessage().replaceAll("@.*", ""));
        }
        System.out.println(isInterned("oreZsIhsah") + " " + isInterned("SGNIRTS_TCAPMOC") + " " + isInterned("LPER"));
    }
}
