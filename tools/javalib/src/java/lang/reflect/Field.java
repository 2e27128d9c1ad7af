package java.lang.reflect;

import cpool.Rules;

/** A field of the program, or one of String's or Integer's. */
public final class Field extends AccessibleObject implements Member {
    private static final int MODIFIERS = 0x50df;
    private static final int ENUM = 0x4000;

    Field(Declaration declared) {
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

    @Override
    public int getModifiers() {
        return declared.flags & MODIFIERS;
    }

    @Override
    public boolean isSynthetic() {
        return declared.has(Declaration.SYNTHETIC);
    }

    public boolean isEnumConstant() {
        return declared.has(ENUM);
    }

    public Class<?> getType() {
        return declared.type;
    }

    public Object get(Object object) throws IllegalAccessException {
        prepareUse(object, !declared.has(Modifier.STATIC), getModifiers());
        Object value = declared.read(object);
        return getType().isPrimitive() && !Rules.holds("REFLECTION_USES_THE_BOX_CACHES") ? Boxes.fresh(value) : value;
    }

    private Object getAs(Class<?> type, Object object) throws IllegalAccessException {
        Object value = get(object);
        Object widened = getType().isPrimitive() ? Boxes.widened(value, type) : null;
        if (widened == null) {
            throw new IllegalArgumentException("Attempt to get " + getType().getName() + " field \"" + fullName()
                    + "\" with illegal data type conversion to " + type);
        }
        return widened;
    }

    public void set(Object object, Object value) throws IllegalAccessException {
        store(object, value, null);
    }

    /** `primitive` is the type of a value that was passed without its box, or null. */
    private void store(Object object, Object value, Class<?> primitive) throws IllegalAccessException {
        prepareUse(object, !declared.has(Modifier.STATIC), getModifiers());
        boolean isFixed = !waivesChecks() || declared.has(Modifier.STATIC) || declared.owner.isRecord();
        Object widened = getType().isPrimitive() ? Boxes.widened(value, getType()) : value;
        boolean fits = getType().isPrimitive()
                ? widened != null
                : primitive == null && (value == null || getType().isInstance(value));
        if (declared.has(Modifier.FINAL) && isFixed && (fits || primitive == null)) {
            boolean isWidened = primitive != null && primitive != getType();
            throw new IllegalAccessException(isWidened ? Rules.UNKNOWN_MESSAGE : cannotSet(value, primitive));
        }
        if (!fits) {
            throw new IllegalArgumentException(cannotSet(value, primitive));
        }
        declared.write(object, widened);
    }

    private String cannotSet(Object value, Class<?> primitive) {
        String what = primitive != null ? "(" + primitive + ")" + value
                : value == null ? "null value" : value.getClass().getName();
        return "Can not set " + prefix(declared.flags & (Modifier.STATIC | Modifier.FINAL)) + getType().getName()
                + " field " + fullName() + " to " + what;
    }

    public boolean getBoolean(Object object) throws IllegalAccessException {
        return (Boolean) getAs(boolean.class, object);
    }

    public void setBoolean(Object object, boolean value) throws IllegalAccessException {
        store(object, value, boolean.class);
    }

    public byte getByte(Object object) throws IllegalAccessException {
        return (Byte) getAs(byte.class, object);
    }

    public void setByte(Object object, byte value) throws IllegalAccessException {
        store(object, value, byte.class);
    }

    public char getChar(Object object) throws IllegalAccessException {
        return (Character) getAs(char.class, object);
    }

    public void setChar(Object object, char value) throws IllegalAccessException {
        store(object, value, char.class);
    }

    public int getInt(Object object) throws IllegalAccessException {
        return (Integer) getAs(int.class, object);
    }

    /** The cached box may have been overwritten. */
    public void setInt(Object object, int value) throws IllegalAccessException {
        store(object, new Integer(value), int.class);
    }

    public long getLong(Object object) throws IllegalAccessException {
        return (Long) getAs(long.class, object);
    }

    public void setLong(Object object, long value) throws IllegalAccessException {
        store(object, value, long.class);
    }

    public double getDouble(Object object) throws IllegalAccessException {
        return (Double) getAs(double.class, object);
    }

    public void setDouble(Object object, double value) throws IllegalAccessException {
        store(object, value, double.class);
    }

    private String fullName() {
        return declared.owner.getName() + "." + getName();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Field field && declared == field.declared;
    }

    @Override
    public int hashCode() {
        return declared.owner.getName().hashCode() ^ getName().hashCode();
    }

    @Override
    public String toString() {
        return prefix(getModifiers() & ~(ENUM | Declaration.SYNTHETIC)) + getType().getTypeName() + " " + fullName();
    }
}
