package java.lang;

import cpool.Rules;
import java.util.Objects;
import java.util.stream.Flow;
import java.util.stream.IntStream;

public interface CharSequence {
    int length();

    char charAt(int index);

    CharSequence subSequence(int start, int end);

    @Override
    String toString();

    default boolean isEmpty() {
        return length() == 0;
    }

    default IntStream chars() {
        return IntStream.over(Flow.indexed(0, this::length, index -> (int) charAt((int) index)));
    }

    default IntStream codePoints() {
        int[] next = {0};
        Flow<Integer> codePoints = Flow.untilNull(() -> {
            if (next[0] >= length()) {
                return null;
            }
            int codePoint = Character.codePointAt(this, next[0]);
            next[0] += Character.charCount(codePoint);
            return codePoint;
        });
        return IntStream.over(codePoints);
    }

    default void getChars(int start, int end, char[] target, int at) {
        if (!TextBounds.isRange(start, end, length()) || !TextBounds.isSpan(at, end - start, target.length)) {
            throw new IndexOutOfBoundsException(Rules.UNKNOWN_MESSAGE);
        }
        for (int i = start; i < end; i++) {
            target[at++] = charAt(i);
        }
    }

    static int compare(CharSequence first, CharSequence second) {
        Objects.requireNonNull(first);
        Objects.requireNonNull(second);
        int shared = Math.min(first.length(), second.length());
        for (int i = 0; i < shared; i++) {
            int difference = first.charAt(i) - second.charAt(i);
            if (difference != 0) {
                return difference;
            }
        }
        return first.length() - second.length();
    }
}
