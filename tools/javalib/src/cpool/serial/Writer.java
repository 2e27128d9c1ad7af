package cpool.serial;

import cpool.Rules;
import cpool.Startup;
import java.io.ByteArrayOutputStream;
import java.io.ObjectOutputStream;
import java.lang.reflect.Array;
import java.util.IdentityHashMap;
import java.util.Map;

/** Writes objects in the bytes that the JDK would. */
public final class Writer {
    private final ByteArrayOutputStream out;
    private final ObjectOutputStream stream;
    private final Map<Object, Integer> handles = new IdentityHashMap<>();
    private int handleCount;
    /** What defaultWriteObject has yet to do for the writeObject that is running. */
    private Runnable pending;

    public Writer(ByteArrayOutputStream out, ObjectOutputStream stream) {
        this.out = out;
        this.stream = stream;
        Wire.write(out, 'I', Wire.HEADER);
    }

    public void writeObject(Object object) {
        requireOrder(pending == null);
        if (object instanceof String) {
            Startup.reach(String.class, "serialVersionUID");
        }
        writeTagged(object);
    }

    private void writeTagged(Object object) {
        if (object == null) {
            out.write(Wire.NULL);
        } else if (handles.containsKey(object)) {
            out.write(Wire.REFERENCE);
            Wire.write(out, 'I', Wire.FIRST_HANDLE + handles.get(object));
        } else if (object instanceof String text) {
            writeString(text);
        } else if (object instanceof Form form) {
            writeForm(form);
        } else if (object instanceof Enum<?> constant) {
            begin(Wire.ENUM, constant.getDeclaringClass(), constant);
            writeString(constant.name());
        } else if (object.getClass().isArray()) {
            writeArray(object);
        } else {
            writeData(begin(Wire.OBJECT, object.getClass(), object), object);
        }
    }

    private Form begin(int tag, Class<?> type, Object object) {
        Form form = Form.of(type);
        out.write(tag);
        writeTagged(form);
        handles.put(object, handleCount++);
        return form;
    }

    private void writeString(String text) {
        out.write(Wire.STRING);
        handles.put(text, handleCount++);
        Wire.writeText(out, text);
    }

    private void writeForm(Form form) {
        out.write(Wire.CLASS);
        handles.put(form, handleCount++);
        Wire.writeText(out, form.type.getName());
        Wire.write(out, 'J', form.version);
        out.write(form.flags());
        Wire.write(out, 'S', form.slots.size());
        for (Form.Slot slot : form.slots) {
            out.write(slot.type());
            Wire.writeText(out, slot.name());
            if (!slot.isPrimitive()) {
                writeTagged(slot.descriptor());
            }
        }
        out.write(Wire.END);
        writeTagged(form.parent);
    }

    private void writeArray(Object array) {
        char type = begin(Wire.ARRAY, array.getClass(), array).type.getName().charAt(1);
        Wire.write(out, 'I', Array.getLength(array));
        for (int i = 0; i < Array.getLength(array); i++) {
            writeValue(type, switch (type) {
                case 'Z' -> ((boolean[]) array)[i];
                case 'B' -> ((byte[]) array)[i];
                case 'C' -> ((char[]) array)[i];
                case 'S' -> ((short[]) array)[i];
                case 'I' -> ((int[]) array)[i];
                case 'J' -> ((long[]) array)[i];
                case 'F' -> ((float[]) array)[i];
                case 'D' -> ((double[]) array)[i];
                default -> ((Object[]) array)[i];
            });
        }
    }

    private void writeValue(char type, Object value) {
        if (type == 'L' || type == '[') {
            writeObject(value);
        } else {
            Wire.write(out, type, Wire.bitsOf(value));
        }
    }

    private void writeData(Form form, Object object) {
        if (form.parent != null) {
            writeData(form.parent, object);
        }
        if (form.writeObject == null) {
            writeFields(form, object);
        } else {
            pending = () -> writeFields(form, object);
            Form.call(form.writeObject, object, stream);
            requireOrder(pending == null);
            out.write(Wire.END);
        }
    }

    public void writeDefault() {
        Runnable fields = pending;
        requireOrder(fields != null);
        pending = null;
        fields.run();
    }

    /** All are read before one is written, which may run a method that changes the others. */
    private void writeFields(Form form, Object object) {
        Object[] values = form.slots.stream()
                .map(slot -> form.isBox() ? object : Form.valueOf(slot.field(), object))
                .toArray();
        for (int i = 0; i < values.length; i++) {
            writeValue(form.slots.get(i).type(), values[i]);
        }
    }

    private static void requireOrder(boolean isKept) {
        if (!isKept) {
            throw Rules.unsupported("a writeObject that does not begin with one defaultWriteObject");
        }
    }
}
