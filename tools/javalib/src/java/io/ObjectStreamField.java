package java.io;

/** Only its name, which is in the type of one of String's fields. */
public abstract class ObjectStreamField implements Comparable<Object> {
    private ObjectStreamField() {}
}
