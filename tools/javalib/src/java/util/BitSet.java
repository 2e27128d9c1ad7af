package java.util;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;

/** A vector of bits that grows. */
public class BitSet implements Cloneable, Serializable {
    private static final long HASH_SEED = 1234;

    private long[] words;
    /** The words from here on are zero, and the one before is not. */
    private int used;
    /** Whether the program chose the capacity, which a clone then keeps. */
    private boolean keepsCapacity;

    public BitSet() {
        words = new long[1];
    }

    public BitSet(int bits) {
        if (bits < 0) {
            throw new NegativeArraySizeException("nbits < 0: " + bits);
        }
        words = new long[wordsFor(bits)];
        keepsCapacity = true;
    }

    public static BitSet valueOf(long[] words) {
        BitSet set = new BitSet();
        set.words = words;
        set.settle(words.length);
        set.words = set.toLongArray();
        return set;
    }

    public static BitSet valueOf(byte[] bytes) {
        long[] words = new long[wordsFor(bytes.length * Byte.SIZE)];
        for (int i = 0; i < bytes.length; i++) {
            words[i / Long.BYTES] |= Byte.toUnsignedLong(bytes[i]) << i * Byte.SIZE;
        }
        return valueOf(words);
    }

    private static int wordsFor(int bits) {
        return (bits + Long.SIZE - 1 >>> 1) / (Long.SIZE / 2);
    }

    private static int checked(int index, String name) {
        if (index < 0) {
            throw new IndexOutOfBoundsException(name + " < 0: " + index);
        }
        return index;
    }

    private static void checkRange(int from, int to) {
        if (checked(from, "fromIndex") > checked(to, "toIndex")) {
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        }
    }

    private long word(int index) {
        return index < used ? words[index] : 0;
    }

    private void reserve(int count) {
        if (count > words.length) {
            words = Arrays.copyOf(words, Math.max(count, 2 * words.length));
            keepsCapacity = false;
        }
    }

    /** After a change to the first `count` words. */
    private void settle(int count) {
        used = Math.max(used, count);
        while (used > 0 && words[used - 1] == 0) {
            used--;
        }
    }

    /** Applies an operation to each word in a range of bits, with the mask of that range. */
    private void apply(int from, int to, LongBinaryOperator operation) {
        if (from >= to) {
            return;
        }
        int count = wordsFor(to);
        reserve(count);
        for (int i = from / Long.SIZE; i < count; i++) {
            long mask = (i == from / Long.SIZE ? -1L << from : -1L) & (i == count - 1 ? -1L >>> -to : -1L);
            words[i] = operation.applyAsLong(words[i], mask);
        }
        settle(count);
    }

    private void combine(BitSet other, int count, LongBinaryOperator operation) {
        reserve(count);
        for (int i = 0; i < count; i++) {
            words[i] = operation.applyAsLong(words[i], other.word(i));
        }
        settle(count);
    }

    public boolean get(int index) {
        return (word(checked(index, "bitIndex") / Long.SIZE) >>> index & 1) != 0;
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        BitSet part = new BitSet(Math.max(Math.min(to, length()) - from, 0));
        for (int i = nextSetBit(from); i >= 0 && i < to; i = nextSetBit(i + 1)) {
            part.set(i - from);
        }
        return part;
    }

    public void set(int index) {
        int word = checked(index, "bitIndex") / Long.SIZE;
        reserve(word + 1);
        words[word] |= 1L << index;
        used = Math.max(used, word + 1);
    }

    public void set(int index, boolean value) {
        if (value) {
            set(index);
        } else {
            clear(index);
        }
    }

    public void set(int from, int to) {
        checkRange(from, to);
        apply(from, to, (word, mask) -> word | mask);
    }

    public void set(int from, int to, boolean value) {
        if (value) {
            set(from, to);
        } else {
            clear(from, to);
        }
    }

    public void clear(int index) {
        if (get(index)) {
            words[index / Long.SIZE] ^= 1L << index;
            settle(0);
        }
    }

    public void clear(int from, int to) {
        checkRange(from, to);
        apply(from, Math.min(to, length()), (word, mask) -> word & ~mask);
    }

    public void clear() {
        clear(0, length());
    }

    public void flip(int index) {
        set(index, !get(index));
    }

    public void flip(int from, int to) {
        checkRange(from, to);
        apply(from, to, (word, mask) -> word ^ mask);
    }

    public void and(BitSet other) {
        combine(other, used, (ours, theirs) -> ours & theirs);
    }

    public void andNot(BitSet other) {
        combine(other, used, (ours, theirs) -> ours & ~theirs);
    }

    public void or(BitSet other) {
        combine(other, other.used, (ours, theirs) -> ours | theirs);
    }

    public void xor(BitSet other) {
        combine(other, other.used, (ours, theirs) -> ours ^ theirs);
    }

    public boolean intersects(BitSet other) {
        for (int i = 0; i < other.used; i++) {
            if ((word(i) & other.words[i]) != 0) {
                return true;
            }
        }
        return false;
    }

    public int nextSetBit(int from) {
        return next(from, 0);
    }

    public int nextClearBit(int from) {
        return next(from, -1L);
    }

    public int previousSetBit(int from) {
        return previous(Math.min(from, length() - 1), 0);
    }

    public int previousClearBit(int from) {
        return previous(from, -1L);
    }

    /** The nearest bit that differs from those of `skipped`. */
    private int next(int from, long skipped) {
        int index = checked(from, "fromIndex") / Long.SIZE;
        long found = (word(index) ^ skipped) & -1L << from;
        while (found == 0 && index < used) {
            found = word(++index) ^ skipped;
        }
        return found == 0 ? -1 : index * Long.SIZE + Long.numberOfTrailingZeros(found);
    }

    private int previous(int from, long skipped) {
        if (from < -1) {
            throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        }
        int index = from / Long.SIZE;
        long found = from < 0 ? 0 : (word(index) ^ skipped) & -1L >>> ~from;
        while (found == 0 && index > 0) {
            found = word(--index) ^ skipped;
        }
        return (index + 1) * Long.SIZE - 1 - Long.numberOfLeadingZeros(found);
    }

    public int length() {
        return used == 0 ? 0 : used * Long.SIZE - Long.numberOfLeadingZeros(words[used - 1]);
    }

    public int size() {
        return words.length * Long.SIZE;
    }

    public boolean isEmpty() {
        return used == 0;
    }

    public int cardinality() {
        int count = 0;
        for (int i = 0; i < used; i++) {
            count += Long.bitCount(words[i]);
        }
        return count;
    }

    public long[] toLongArray() {
        return Arrays.copyOf(words, used);
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[(length() + Byte.SIZE - 1) / Byte.SIZE];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (words[i / Long.BYTES] >>> i * Byte.SIZE);
        }
        return bytes;
    }

    public boolean equals(Object other) {
        return other instanceof BitSet set && Arrays.equals(toLongArray(), set.toLongArray());
    }

    public int hashCode() {
        long hash = HASH_SEED;
        for (int i = 0; i < used; i++) {
            hash ^= words[i] * (i + 1);
        }
        return Long.hashCode(hash);
    }

    public Object clone() {
        words = keepsCapacity ? words : toLongArray();
        try {
            BitSet copy = (BitSet) super.clone();
            copy.words = words.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    public String toString() {
        StringBuilder text = new StringBuilder("{");
        for (int i = nextSetBit(0); i >= 0; i = nextSetBit(i + 1)) {
            text.append(text.length() > 1 ? ", " : "").append(i);
        }
        return text.append('}').toString();
    }
}
