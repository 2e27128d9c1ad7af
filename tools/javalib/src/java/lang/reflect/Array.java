package java.lang.reflect;

/** Arrays whose type is known only at run time. */
public final class Array {
    private Array() {}

    public static native Object newInstance(Class<?> componentType, int length);

    public static native int getLength(Object array);
}
