package cpool.serial;

import cpool.Rules;
import cpool.Startup;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Reads what Writer writes. Any other bytes end the run. */
public final class Reader {
    private final ByteArrayInputStream in;
    private final ObjectInputStream stream;
    private final List<Object> handles = new ArrayList<>();
    /** The handles of the objects whose fields are being read, which each release sets at another time. */
    private final List<Integer> unfinished = new ArrayList<>();
    private boolean hasCycle;
    /** Whether the stream may have an object for the readObject that is running. */
    private boolean hasExtras = true;
    /** What defaultReadObject has yet to do for it. */
    private Runnable pending;

    public Reader(ByteArrayInputStream in, ObjectInputStream stream) throws EOFException {
        this.in = in;
        this.stream = stream;
        checkNotAtEnd();
        Wire.require((int) Wire.read(in, 'I') == Wire.HEADER);
    }

    private void checkNotAtEnd() throws EOFException {
        if (in.available() <= 0) {
            throw new EOFException();
        }
    }

    public Object readObject() throws EOFException {
        requireOrder(pending == null && hasExtras);
        checkNotAtEnd();
        Object object = readValue('L');
        refuseCycle();
        return object;
    }

    private Object readValue(char type) {
        if (type != 'L' && type != '[') {
            return Wire.boxOf(Wire.read(in, type), type);
        }
        Object value = readTagged(in.read());
        Wire.require(!(value instanceof Form));
        return value;
    }

    private Object readTagged(int tag) {
        return switch (tag) {
            case Wire.NULL -> null;
            case Wire.REFERENCE -> earlier((int) Wire.read(in, 'I') - Wire.FIRST_HANDLE);
            case Wire.STRING -> define(reserve(), Wire.readText(in));
            case Wire.CLASS -> define(reserve(), readForm());
            case Wire.ENUM -> readConstant(nextForm());
            case Wire.ARRAY -> readArray(nextForm().type);
            case Wire.OBJECT -> readInstance(nextForm());
            default -> throw Rules.unsupported("deserializing where the stream has no object");
        };
    }

    private int reserve() {
        handles.add(null);
        return handles.size() - 1;
    }

    private Object define(int handle, Object object) {
        handles.set(handle, object);
        return object;
    }

    private Object earlier(int handle) {
        Wire.require(handle >= 0 && handle < handles.size());
        hasCycle |= unfinished.contains(handle);
        return handles.get(handle);
    }

    private Form nextForm() {
        Object form = readTagged(in.read());
        Wire.require(form instanceof Form);
        return (Form) form;
    }

    private Form readForm() {
        Form form;
        try {
            form = Form.of(Class.forName(Wire.readText(in)));
        } catch (ClassNotFoundException absent) {
            throw Rules.unsupported("deserializing an object of the absent class " + absent.getMessage());
        }
        Wire.require(Wire.read(in, 'J') == form.version && in.read() == form.flags()
                && Wire.read(in, 'S') == form.slots.size());
        for (Form.Slot slot : form.slots) {
            Wire.require(in.read() == slot.type() && slot.name().equals(Wire.readText(in))
                    && (slot.isPrimitive() || slot.descriptor().equals(readValue('L'))));
        }
        Wire.require(in.read() == Wire.END && readTagged(in.read()) == form.parent);
        return form;
    }

    private Object readConstant(Form form) {
        int handle = reserve();
        Wire.require(form.type.isEnum() && in.read() == Wire.STRING);
        Object name = readTagged(Wire.STRING);
        Startup.reach(Serializable.class, "enumConstant");
        for (Object constant : form.type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(name)) {
                return define(handle, constant);
            }
        }
        throw Rules.unsupported("deserializing the absent constant " + name);
    }

    private Object readArray(Class<?> arrayType) {
        long length = Wire.read(in, 'I');
        Wire.require(arrayType.isArray() && length <= in.available());
        Object array = define(reserve(), Array.newInstance(arrayType.getComponentType(), (int) length));
        char type = arrayType.getName().charAt(1);
        for (int i = 0; i < length; i++) {
            Object value = readValue(type);
            switch (type) {
                case 'Z' -> ((boolean[]) array)[i] = (Boolean) value;
                case 'B' -> ((byte[]) array)[i] = (Byte) value;
                case 'C' -> ((char[]) array)[i] = (Character) value;
                case 'S' -> ((short[]) array)[i] = (Short) value;
                case 'I' -> ((int[]) array)[i] = (Integer) value;
                case 'J' -> ((long[]) array)[i] = (Long) value;
                case 'F' -> ((float[]) array)[i] = (Float) value;
                case 'D' -> ((double[]) array)[i] = (Double) value;
                default -> ((Object[]) array)[i] = value;
            }
        }
        return array;
    }

    private Object readInstance(Form form) {
        Startup.reach(Serializable.class, "newInstance");
        int handle = reserve();
        if (form.isBox()) {
            return define(handle, readValue(form.slots.get(0).type()));
        }
        Wire.require(Form.isOfProgram(form.type) && !form.isEnum()
                && !Modifier.isAbstract(Versions.sourceFlags(form.type)));
        Object object = define(handle, Form.allocate(form.type));
        unfinished.add(handle);
        readData(form, object);
        unfinished.removeLast();
        hasCycle &= !unfinished.isEmpty();
        if (form.readResolve == null) {
            return object;
        }
        refuseCycle();
        return define(handle, Form.call(form.readResolve, object));
    }

    private void readData(Form form, Object object) {
        if (form.parent != null) {
            readData(form.parent, object);
        }
        boolean hadExtras = hasExtras;
        hasExtras = form.writeObject != null;
        if (form.readObject == null) {
            readFields(form, object);
        } else {
            refuseCycle();
            pending = () -> readFields(form, object);
            Form.call(form.readObject, object, stream);
            requireOrder(pending == null);
        }
        for (int tag; hasExtras && (tag = in.read()) != Wire.END; ) {
            readTagged(tag);
        }
        hasExtras = hadExtras;
    }

    private void refuseCycle() {
        if (hasCycle) {
            throw Rules.unsupported("readObject or readResolve in a cycle of objects");
        }
    }

    public void readDefault() {
        Runnable fields = pending;
        requireOrder(fields != null);
        pending = null;
        fields.run();
        refuseCycle();
    }

    private void readFields(Form form, Object object) {
        for (Form.Slot slot : form.slots) {
            Object value = readValue(slot.type());
            try {
                slot.field().set(object, value);
            } catch (IllegalAccessException | IllegalArgumentException refused) {
                throw Rules.unsupported("deserializing a value that does not fit the field " + slot.name());
            }
        }
    }

    private static void requireOrder(boolean isKept) {
        if (!isKept) {
            throw Rules.unsupported("a readObject that is not one defaultReadObject, then what writeObject added");
        }
    }
}
