import java.util.Map;

/** What a Class says about each kind of type. */
public class Main {
    enum Level { LOW, HIGH { } }
    interface Shape extends Cloneable, Comparable<Shape> {}
    class Inner { class Deeper {} }

    static class Sheep implements Cloneable {
        long age = 3;
        String name = "Dolly";

        @Override
        public Sheep clone() throws CloneNotSupportedException {
            return (Sheep) super.clone();
        }
    }

    static void describe(Class<?> type) {
        System.out.println(type + " | " + type.getSimpleName() + " | " + type.getCanonicalName() + " | "
                + type.getTypeName() + " | " + type.getSuperclass() + " | " + type.getDeclaringClass());
        System.out.println("  " + type.isArray() + " " + type.isPrimitive() + " " + type.isInterface() + " "
                + type.isEnum() + " " + type.isAnonymousClass() + " " + type.isLocalClass() + " "
                + type.isMemberClass() + " " + type.getEnclosingClass());
        System.out.println("  " + (type.getSimpleName() == type.getSimpleName()) + " "
                + (type.getSimpleName() == type.getName()) + " "
                + (type.getCanonicalName() == type.getCanonicalName()) + " "
                + (type.getCanonicalName() == type.getName()) + " " + (type.getTypeName() == type.getName())
                + " " + (type.toString() == type.getName()));
    }

    public static void main(String[] args) throws Exception {
        class Local {}
        Object anonymous = new Object() {};
        Class<?>[] types = {
            Main.class, String.class, int.class, void.class, long[][].class, Inner.Deeper[].class, Shape.class,
            Map.Entry.class, Level.class, Level.HIGH.getClass(), Local.class, anonymous.getClass()
        };
        for (Class<?> type : types) {
            describe(type);
        }
        System.out.println(Shape.class.getInterfaces()[1] + " " + int[].class.getInterfaces().length);
        System.out.println(Level.class.getEnumConstants()[1] + " " + Main.class.getEnumConstants());
        System.out.println(Level.HIGH.getDeclaringClass() + " " + Level.HIGH.compareTo(Level.LOW));
        System.out.println(Object[].class.isInstance(args) + " " + Object.class.isAssignableFrom(int.class));
        System.out.println((Class.forName("[LMain;") == Main[].class) + " " + (Integer.TYPE == int.class));
        System.out.println((Thread.State.NEW.name() == "NEW") + " " + (Thread.State.NEW.toString() == "NEW"));
        try {
            Level.valueOf(null);
        } catch (NullPointerException e) {
            System.out.println(e.getMessage() == "Name is null");
        }
        Sheep copy = new Sheep().clone();
        System.out.println(copy.age + " " + (copy.name == "Dolly") + " " + (args.clone() == args));
        System.out.println((System.lineSeparator() == "\n") + " " + (System.lineSeparator() == System.getProperty("line.separator")));
        System.out.println(System.getProperty("java.specification.version") + " " + System.getProperty("no.such"));
    }
}
