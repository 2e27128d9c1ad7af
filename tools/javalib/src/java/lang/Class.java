package java.lang;

import cpool.Rules;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Members;
import java.lang.reflect.Method;

/** A class: its names, supertypes and members. Only the interpreter makes instances. */
public final class Class<T> implements Serializable {
    private static final int ENUM = 0x4000;
    private static final int INTERFACE = 0x0200;
    private static final int SYNTHETIC = 0x1000;
    private static final int ANNOTATION = 0x2000;

    /** The interpreter's own record of this class. */
    private long handle;

    private String name;
    private String simpleName;
    private String canonicalName;
    private T[] constants;
    private Members members;

    private Class() {}

    /** By its keyword, such as "int". */
    static native <T> Class<T> primitive(String name);

    public static Class<?> forName(String name) throws ClassNotFoundException {
        boolean isWellFormed = name.indexOf('/') < 0;
        Class<?> found = isWellFormed ? find(name.replace('.', '/')) : null;
        if (found == null) {
            throw new ClassNotFoundException(name);
        }
        found.initialize();
        return found;
    }

    public String getName() {
        if (name == null) {
            name = Rules.literal(binaryName());
        }
        return name;
    }

    public String getSimpleName() {
        if (simpleName != null && Rules.holds("SIMPLE_NAME_IS_CACHED")) {
            return simpleName;
        }
        if (isArray()) {
            simpleName = getComponentType().getSimpleName() + "[]";
        } else if (getEnclosingClass() != null && "".equals(innerName())) { // which loads it
            simpleName = Rules.holds("SIMPLE_NAME_IS_CACHED") ? Rules.literal("") : new String();
        } else {
            String whole = getName();
            String inner = innerName();
            simpleName = inner != null ? inner : whole.substring(whole.lastIndexOf('.') + 1);
        }
        return simpleName;
    }

    public String getCanonicalName() {
        if (canonicalName != null && Rules.holds("SIMPLE_NAME_IS_CACHED")) {
            return canonicalName;
        }
        if (isArray()) {
            String component = getComponentType().getCanonicalName();
            canonicalName = component == null ? null : component + "[]";
        } else if (isMemberClass()) {
            String outer = getDeclaringClass().getCanonicalName();
            canonicalName = outer == null ? null : outer + "." + getSimpleName();
        } else if (innerName() == null && !isHidden()) {
            canonicalName = getName();
        }
        return canonicalName;
    }

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    public String getPackageName() {
        if (isArray()) {
            return getComponentType().getPackageName();
        }
        String whole = isPrimitive() ? "java.lang." : getName();
        return Rules.literal(whole.substring(0, Math.max(whole.lastIndexOf('.'), 0)));
    }

    @Override
    public String toString() {
        if (isPrimitive()) {
            return new String(getName());
        }
        return (isInterface() ? "interface " : "class ") + getName();
    }

    public native boolean isAssignableFrom(Class<?> other);

    public boolean isInstance(Object object) {
        return object != null && isAssignableFrom(object.getClass());
    }

    @SuppressWarnings("unchecked")
    public T cast(Object object) {
        if (object != null && !isInstance(object)) {
            throw new ClassCastException(
                    "Cannot cast " + object.getClass().getName() + " to " + getName());
        }
        return (T) object;
    }

    @SuppressWarnings("unchecked")
    public <U> Class<? extends U> asSubclass(Class<U> supertype) {
        if (!supertype.isAssignableFrom(this)) {
            throw new ClassCastException(toString());
        }
        return (Class<? extends U>) this;
    }

    public native Class<? super T> getSuperclass();

    public native Class<?> getComponentType();

    public native Class<?> getDeclaringClass();

    public native Class<?> getEnclosingClass();

    public Class<?> componentType() {
        return getComponentType();
    }

    public Class<?>[] getInterfaces() {
        int count = 0;
        while (directInterface(count) != null) {
            count++;
        }
        Class<?>[] interfaces = new Class<?>[count];
        for (int i = 0; i < count; i++) {
            interfaces[i] = directInterface(i);
        }
        return interfaces;
    }

    public native boolean isPrimitive();

    public native boolean isHidden();

    public boolean isArray() {
        return getComponentType() != null;
    }

    public boolean isInterface() {
        return hasFlag(INTERFACE);
    }

    public boolean isAnnotation() {
        return hasFlag(ANNOTATION);
    }

    public boolean isSynthetic() {
        return hasFlag(SYNTHETIC);
    }

    public boolean isEnum() {
        return hasFlag(ENUM) && getSuperclass() == Enum.class;
    }

    public boolean isRecord() {
        return Record.class.isAssignableFrom(this) && this != Record.class;
    }

    public boolean isAnonymousClass() {
        if (Rules.holds("ANONYMITY_GOES_BY_SIMPLE_NAME")) {
            return getSimpleName().isEmpty();
        }
        return isLocalOrAnonymous() && "".equals(innerName());
    }

    public boolean isMemberClass() {
        return getDeclaringClass() != null;
    }

    public boolean isLocalClass() {
        return isLocalOrAnonymous() && !isAnonymousClass();
    }

    private native boolean isLocalOrAnonymous();

    public native boolean desiredAssertionStatus();

    /** Not in the JDK. */
    public Members members() {
        if (members == null) {
            members = new Members(this);
        }
        return members;
    }

    public Field getField(String name) throws NoSuchFieldException {
        return members().field(name, true);
    }

    public Field getDeclaredField(String name) throws NoSuchFieldException {
        return members().field(name, false);
    }

    public Field[] getDeclaredFields() {
        return members().declaredFields();
    }

    public Method getMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return members().method(name, parameters, true);
    }

    public Method getDeclaredMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return members().method(name, parameters, false);
    }

    public Method[] getDeclaredMethods() {
        return members().declaredMethods();
    }

    public Constructor<T> getConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return members().constructor(parameters, true);
    }

    public Constructor<T> getDeclaredConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return members().constructor(parameters, false);
    }

    public Constructor<?>[] getConstructors() {
        return members().constructors(true);
    }

    public Constructor<?>[] getDeclaredConstructors() {
        return members().constructors(false);
    }

    public T newInstance() throws InstantiationException, IllegalAccessException {
        return members().newInstance();
    }

    public T[] getEnumConstants() {
        return enumConstants() == null ? null : constants.clone();
    }

    /** The shared array, which no caller may change; null unless this is an enum. */
    @SuppressWarnings("unchecked")
    T[] enumConstants() {
        if (constants == null && isEnum()) {
            initialize();
            constants = (T[]) callValues();
        }
        return constants;
    }

    private static native Class<?> find(String internalName);

    private native void initialize();

    /** The result of the enum's own {@code values()}. */
    private native Object[] callValues();

    private native boolean hasFlag(int flag);

    private native String binaryName();

    /** The name in the source: empty if anonymous, and null for a top-level class. */
    private native String innerName();

    /** Null past the last. */
    private native Class<?> directInterface(int position);
}
