package java.lang.reflect;

import cpool.Rules;
import cpool.Startup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Not in the JDK: finds the members of one class, for Class. Each answer is a new object, as there. */
public final class Members {
    private static final int METHOD = 0;
    private static final int CONSTRUCTOR = 1;
    private static final int INITIALIZER = 2;
    private static final int FIELD = -1;
    private static final String OBJECT_METHODS = "equals getClass hashCode notify notifyAll toString wait";

    private final Class<?> owner;

    /** By position in the class file. Each is made when first listed, which interns its name. */
    private Declaration[] fields;
    private Declaration[] methods;

    public Members(Class<?> owner) {
        this.owner = owner;
    }

    private List<Declaration> declared(int kind, boolean onlyPublic) {
        if (!Declaration.isOfProgram(owner)) {
            throw Rules.unsupported("reflection on the members of " + owner.getTypeName());
        }
        if (fields == null) {
            methods = new Declaration[Declaration.count(owner, true)];
            fields = new Declaration[Declaration.count(owner, false)];
        }
        boolean isMethod = kind != FIELD;
        Declaration[] all = isMethod ? methods : fields;
        List<Declaration> listed = new ArrayList<>();
        for (int i = 0; i < all.length; i++) {
            if ((!isMethod || Declaration.kind(owner, i) == kind)
                    && (!onlyPublic || Modifier.isPublic(Declaration.flags(owner, isMethod, i)))) {
                all[i] = all[i] != null ? all[i] : new Declaration(owner, isMethod, i);
                listed.add(all[i]);
            }
        }
        return listed;
    }

    public Field[] declaredFields() {
        List<Declaration> all = owner == String.class ? StringField.all() : declared(FIELD, false);
        return all.stream().map(Field::new).toArray(Field[]::new);
    }

    public Method[] declaredMethods() {
        return declared(METHOD, false).stream().map(Method::new).toArray(Method[]::new);
    }

    public Constructor<?>[] constructors(boolean onlyPublic) {
        return declared(CONSTRUCTOR, onlyPublic).stream().map(Constructor::new).toArray(Constructor<?>[]::new);
    }

    public boolean hasStaticInitializer() {
        return IntStream.range(0, Declaration.count(owner, true))
                .anyMatch(position -> Declaration.kind(owner, position) == INITIALIZER);
    }

    public Field field(String name, boolean onlyPublic) throws NoSuchFieldException {
        Objects.requireNonNull(name, Rules.UNKNOWN_MESSAGE);
        Declaration found = owner == String.class && !onlyPublic ? StringField.named(name)
                : owner == Integer.class && !onlyPublic ? IntegerField.named(name) : findField(name, onlyPublic);
        if (found == null) {
            throw new NoSuchFieldException(name);
        }
        return new Field(found);
    }

    /** A public field may be inherited: from an interface, or else from the superclass. */
    private Declaration findField(String name, boolean onlyPublic) {
        if (owner == Object.class) {
            return null;
        }
        for (Declaration field : declared(FIELD, onlyPublic)) {
            if (field.name.equals(name)) {
                return field;
            }
        }
        if (!onlyPublic) {
            return null;
        }
        for (Class<?> type : owner.getInterfaces()) {
            Declaration found = type.members().findField(name, true);
            if (found != null) {
                return found;
            }
        }
        return owner.isInterface() ? null : owner.getSuperclass().members().findField(name, true);
    }

    public Method method(String name, Class<?>[] parameters, boolean onlyPublic) throws NoSuchMethodException {
        Objects.requireNonNull(name, Rules.UNKNOWN_MESSAGE);
        if (owner == String.class && name.equals("intern") && (parameters == null || parameters.length == 0)) {
            Startup.reach(owner, onlyPublic ? "class.getMethod" : "class.getDeclaredMethod");
            return new Method(InternMethod.DECLARED);
        }
        Declaration found = findMethod(name, parameters, onlyPublic);
        if (found == null) {
            throw noSuchMethod(name, parameters);
        }
        return new Method(found);
    }

    private Declaration findMethod(String name, Class<?>[] parameters, boolean onlyPublic) {
        List<String> ofObject = Arrays.asList(OBJECT_METHODS.split(" "));
        if (owner == Object.class && onlyPublic && !ofObject.contains(name)) {
            ofObject.forEach(Rules::literal);
            return null;
        }
        Declaration found = match(declared(METHOD, onlyPublic), name, parameters);
        if (found != null || !onlyPublic) {
            return found;
        }
        if (owner.getInterfaces().length > 0) {
            throw Rules.unsupported("getMethod for a method that may be inherited from an interface");
        }
        return owner.isInterface() ? null : owner.getSuperclass().members().findMethod(name, parameters, true);
    }

    public <T> Constructor<T> constructor(Class<?>[] parameters, boolean onlyPublic) throws NoSuchMethodException {
        Declaration found = match(declared(CONSTRUCTOR, onlyPublic), "<init>", parameters);
        if (found == null) {
            throw noSuchMethod("<init>", parameters);
        }
        return new Constructor<>(found);
    }

    /** Class.newInstance, which lets any exception through. */
    public <T> T newInstance() throws InstantiationException, IllegalAccessException {
        try {
            return this.<T>constructor(null, false).newInstance();
        } catch (NoSuchMethodException missing) {
            throw (InstantiationException) new InstantiationException(owner.getName()).initCause(missing);
        } catch (InvocationTargetException wrapped) {
            throw Members.<RuntimeException>unchecked(wrapped.getCause());
        }
    }

    @SuppressWarnings("unchecked")
    private static <X extends Throwable> X unchecked(Throwable thrown) throws X {
        throw (X) thrown;
    }

    /** Of a method and its bridges, the one with the narrowest result. */
    private static Declaration match(List<Declaration> candidates, String name, Class<?>[] parameters) {
        Declaration found = null;
        for (Declaration candidate : candidates) {
            if (candidate.name.equals(name)
                    && Arrays.equals(candidate.parameters, parameters == null ? new Class<?>[0] : parameters)
                    && (found == null || found.type.isAssignableFrom(candidate.type))) {
                found = candidate;
            }
        }
        return found;
    }

    private NoSuchMethodException noSuchMethod(String name, Class<?>[] parameters) {
        StringJoiner types = new StringJoiner(Rules.holds("MISSING_METHOD_HAS_NO_SPACES") ? "," : ", ", "(", ")");
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            types.add(parameters[i] == null ? "null" : parameters[i].getName());
        }
        return new NoSuchMethodException(owner.getName() + "." + name + types);
    }
}
