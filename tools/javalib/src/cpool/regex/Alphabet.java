package cpool.regex;

import java.util.Arrays;

/**
 * The code points that an expression has met, in pages. Sets are spelled out for these alone, so
 * that Character decides what is in them, by the Unicode version of the release.
 */
final class Alphabet {
    static final int PAGE_SIZE = 128;

    /** The first code point of each page, in order. ASCII is always there. */
    int[] pages = {0};

    /** Returns whether its page is new. */
    boolean add(int codePoint) {
        int page = codePoint - codePoint % PAGE_SIZE;
        int place = Arrays.binarySearch(pages, page);
        if (place >= 0) {
            return false;
        }
        place = -place - 1;
        pages = Arrays.copyOf(pages, pages.length + 1);
        System.arraycopy(pages, place, pages, place + 1, pages.length - 1 - place);
        pages[place] = page;
        return true;
    }
}
