package java.lang.reflect;

/** The boxing and widening that reflection does. */
final class Boxes {
    /** Each widens to those after it. A char widens as a short does, but nothing widens to it. */
    private static final Class<?>[] NUMBERS = {
        byte.class, short.class, int.class, long.class, float.class, double.class
    };

    private static final Class<?>[] BOXES = {
        Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class
    };

    private Boxes() {}

    /** A primitive's own box, or null. */
    static Object widened(Object box, Class<?> type) {
        if (box instanceof Boolean || type == boolean.class || type == char.class) {
            return box instanceof Boolean && type == boolean.class || box instanceof Character && type == char.class
                    ? box
                    : null;
        }
        if (box instanceof Integer && type == int.class) {
            return box;
        }
        int from = box == null ? -1 : indexOf(box instanceof Character ? Integer.class : box.getClass(), BOXES);
        if (from < 0 || from > indexOf(type, NUMBERS)) {
            return null;
        }
        Number number = box instanceof Character unit ? Integer.valueOf(unit) : (Number) box;
        if (type == float.class) {
            return number.floatValue();
        }
        return type == double.class ? (Object) number.doubleValue() : of(number.longValue(), type);
    }

    private static int indexOf(Class<?> type, Class<?>[] types) {
        int index = types.length - 1;
        while (index >= 0 && types[index] != type) {
            index--;
        }
        return index;
    }

    /** For boolean, char and the integers. */
    static Object of(long value, Class<?> type) {
        if (type == boolean.class) {
            return value != 0;
        }
        if (type == char.class) {
            return (char) value;
        }
        return switch (indexOf(type, NUMBERS)) {
            case 0 -> (Object) (byte) value;
            case 1 -> (Object) (short) value;
            case 2 -> (Object) (int) value;
            default -> (Object) value;
        };
    }

    static long integerIn(Object box) {
        if (box instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        return box instanceof Character unit ? unit : ((Number) box).longValue();
    }

    /** An equal box that is in no cache. */
    @SuppressWarnings({"deprecation", "removal"})
    static Object fresh(Object box) {
        if (box instanceof Boolean truth) {
            return new Boolean(truth);
        }
        if (box instanceof Character unit) {
            return new Character(unit);
        }
        return switch (indexOf(box.getClass(), BOXES)) {
            case 0 -> (Object) new Byte((Byte) box);
            case 1 -> (Object) new Short((Short) box);
            case 2 -> (Object) new Integer((Integer) box);
            case 3 -> (Object) new Long((Long) box);
            default -> box;
        };
    }
}
