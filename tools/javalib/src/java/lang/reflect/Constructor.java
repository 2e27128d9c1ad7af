package java.lang.reflect;

/** A constructor of the program. */
public final class Constructor<T> extends Executable {
    Constructor(Declaration declared) {
        super(declared);
    }

    @Override
    @SuppressWarnings("unchecked")
    public Class<T> getDeclaringClass() {
        return (Class<T>) declared.owner;
    }

    @Override
    public String getName() {
        return declared.owner.getName();
    }

    public T newInstance(Object... arguments)
            throws InstantiationException, IllegalAccessException, InvocationTargetException {
        checkAccess(getModifiers());
        if (Enum.class.isAssignableFrom(declared.owner)) {
            throw new IllegalArgumentException("Cannot reflectively create enum objects");
        }
        if (Declaration.isAbstract(declared.owner)) {
            throw new InstantiationException();
        }
        Declaration.initialize(declared.owner);
        return getDeclaringClass().cast(call(null, arguments));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Constructor<?> constructor && declared == constructor.declared;
    }

    @Override
    public int hashCode() {
        return getName().hashCode();
    }

    @Override
    public String toString() {
        return describe(getName());
    }
}
