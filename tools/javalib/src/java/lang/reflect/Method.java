package java.lang.reflect;

/** A method of the program, or String.intern. */
public final class Method extends Executable {
    Method(Declaration declared) {
        super(declared);
    }

    @Override
    public Class<?> getDeclaringClass() {
        return declared.owner;
    }

    @Override
    public String getName() {
        return declared.name;
    }

    public Class<?> getReturnType() {
        return declared.type;
    }

    public boolean isBridge() {
        return declared.has(BRIDGE);
    }

    public Object invoke(Object receiver, Object... arguments)
            throws IllegalAccessException, InvocationTargetException {
        prepareUse(receiver, !declared.has(Modifier.STATIC), getModifiers());
        return call(receiver, arguments);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Method method && declared == method.declared;
    }

    @Override
    public int hashCode() {
        return declared.owner.getName().hashCode() ^ getName().hashCode();
    }

    @Override
    public String toString() {
        boolean isDefault = declared.owner.isInterface() && declared.has(Modifier.PUBLIC)
                && !declared.has(Modifier.ABSTRACT | Modifier.STATIC);
        return describe(
                (isDefault ? "default " : "") + getReturnType().getTypeName() + " " + declared.owner.getName() + "."
                        + getName());
    }
}
