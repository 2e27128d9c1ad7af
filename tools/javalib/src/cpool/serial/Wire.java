package cpool.serial;

import cpool.Rules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

/** The tags, numbers and text of the serialization protocol. A primitive's type is its letter in a descriptor. */
final class Wire {
    static final int HEADER = 0xaced0005;
    static final int NULL = 0x70;
    static final int REFERENCE = 0x71;
    static final int CLASS = 0x72;
    static final int OBJECT = 0x73;
    static final int STRING = 0x74;
    static final int ARRAY = 0x75;
    static final int END = 0x78;
    static final int ENUM = 0x7e;
    static final int FIRST_HANDLE = 0x7e0000;

    private Wire() {}

    static void require(boolean isUsual) {
        if (!isUsual) {
            throw Rules.unsupported("deserializing bytes that do not fit the program's classes");
        }
    }

    private static int sizeOf(char type) {
        return switch (type) {
            case 'Z', 'B' -> Byte.BYTES;
            case 'C', 'S' -> Short.BYTES;
            case 'I', 'F' -> Integer.BYTES;
            default -> Long.BYTES;
        };
    }

    static void write(ByteArrayOutputStream out, char type, long bits) {
        for (int i = sizeOf(type) - 1; i >= 0; i--) {
            out.write((int) (bits >> i * Byte.SIZE));
        }
    }

    static long read(ByteArrayInputStream in, char type) {
        require(in.available() >= sizeOf(type));
        long bits = 0;
        for (int i = 0; i < sizeOf(type); i++) {
            bits = bits << Byte.SIZE | in.read();
        }
        return bits;
    }

    static long bitsOf(Object box) {
        if (box instanceof Float || box instanceof Double) {
            return box instanceof Float single ? Float.floatToIntBits(single) : Double.doubleToLongBits((Double) box);
        }
        return box instanceof Boolean truth ? (truth ? 1 : 0)
                : box instanceof Character unit ? unit : ((Number) box).longValue();
    }

    /** In no cache. */
    @SuppressWarnings({"deprecation", "removal"})
    static Object boxOf(long bits, char type) {
        return switch (type) {
            case 'Z' -> new Boolean(bits != 0);
            case 'B' -> new Byte((byte) bits);
            case 'C' -> new Character((char) bits);
            case 'S' -> new Short((short) bits);
            case 'I' -> new Integer((int) bits);
            case 'F' -> new Float(Float.intBitsToFloat((int) bits));
            case 'J' -> new Long(bits);
            default -> new Double(Double.longBitsToDouble(bits));
        };
    }

    /** In modified UTF-8, after its size. */
    static void writeText(ByteArrayOutputStream out, String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (char c : text.toCharArray()) {
            int tail = c >= 0x800 ? 2 : c >= 0x80 || c == 0 ? 1 : 0;
            bytes.write((tail == 0 ? 0 : 0xff80 >> tail) | c >> 6 * tail);
            while (tail-- > 0) {
                bytes.write(0x80 | c >> 6 * tail & 0x3f);
            }
        }
        if (bytes.size() > Character.MAX_VALUE) {
            throw Rules.unsupported("serializing a string of more than 65,535 bytes");
        }
        write(out, 'S', bytes.size());
        out.writeBytes(bytes.toByteArray());
    }

    static String readText(ByteArrayInputStream in) {
        StringBuilder text = new StringBuilder();
        long size = read(in, 'S');
        long end = in.available() - size;
        while (in.available() > end) {
            long c = read(in, 'B');
            int tail = c >= 0xe0 ? 2 : c >= 0xc0 ? 1 : 0;
            require(c < 0x80 || tail > 0 && c < 0xf0);
            for (c &= 0x7f >> tail; tail > 0; tail--) {
                long next = read(in, 'B');
                require((next & 0xc0) == 0x80);
                c = c << 6 | next & 0x3f;
            }
            text.append((char) c);
        }
        require(in.available() == end);
        return text.toString();
    }
}
