package java.util;

import cpool.Rules;

/**
 * Tim Peters's adaptive merge sort, which the documentation of Arrays.sort names. Any stable sort
 * would do for a sound comparator. But programs print in theirs, or break its contract, and then
 * the result depends on every single comparison.
 */
final class MergeSort<T> {
    private static final int SHORTEST_MERGE = 32;
    private static final int GALLOP_STREAK = 7;

    private final T[] items;
    private final Comparator<? super T> order;
    /** Sorted runs that await merging, from left to right. */
    private final ArrayList<Run> pending = new ArrayList<>();
    private int streakNeeded = GALLOP_STREAK;

    MergeSort(T[] items, Comparator<? super T> order) {
        this.items = items;
        this.order = order;
    }

    void sort(int from, int to) {
        int shortest = shortestRun(to - from, 0);
        for (int start = from; start < to; ) {
            int sorted = ascendingEnd(start, to);
            int end = Math.max(sorted, start + Math.min(shortest, to - start));
            insertEach(start, sorted, end);
            pending.add(new Run(items, start, end));
            keepBalanced();
            start = end;
        }
        while (pending.size() > 1) {
            mergeWithShorterNeighbour();
        }
    }

    /** A length that divides `count` into a power of two of runs, or just under. */
    private static int shortestRun(int count, int carry) {
        return count < SHORTEST_MERGE ? count + carry : shortestRun(count >> 1, carry | (count & 1));
    }

    /** The end of the run that starts here. One that strictly descends is turned round. */
    private int ascendingEnd(int start, int limit) {
        if (start + 1 == limit) {
            return limit;
        }
        boolean descending = descendsAt(start + 1);
        int end = start + 2;
        while (end < limit && descendsAt(end) == descending) {
            end++;
        }
        for (int low = start, high = end - 1; descending && low < high; low++, high--) {
            T swapped = items[low];
            items[low] = items[high];
            items[high] = swapped;
        }
        return end;
    }

    private boolean descendsAt(int index) {
        return order.compare(items[index], items[index - 1]) < 0;
    }

    private void insertEach(int start, int sorted, int end) {
        Run run = new Run(items, start, end);
        for (int next = sorted; next < end; next++) {
            T item = items[next];
            int place = run.bisect(item, true, start, next);
            System.arraycopy(items, place, items, place + 1, next - place);
            items[place] = item;
        }
    }

    /** The length of the run that has `depth` others to its right. */
    private int lengthAt(int depth) {
        return depth < pending.size() ? pending.get(pending.size() - 1 - depth).length() : Integer.MAX_VALUE;
    }

    private boolean outweighed(int depth) {
        return lengthAt(depth) <= (long) lengthAt(depth - 1) + lengthAt(depth - 2);
    }

    private void keepBalanced() {
        while (pending.size() > 1) {
            if (outweighed(2) || (pending.size() > 3 && outweighed(3) && Rules.holds("SORT_BALANCES_FOUR_RUNS"))) {
                mergeWithShorterNeighbour();
            } else if (lengthAt(1) <= lengthAt(0)) {
                mergeAt(pending.size() - 2);
            } else {
                return;
            }
        }
    }

    private void mergeWithShorterNeighbour() {
        mergeAt(pending.size() - (lengthAt(2) < lengthAt(0) ? 3 : 2));
    }

    private void mergeAt(int index) {
        Run right = pending.remove(index + 1);
        Run left = pending.set(index, new Run(items, pending.get(index).from, right.to));
        // What already stands in its place at either end takes no part.
        left.from = left.gallopUp(items[right.from], true);
        if (left.length() > 0) {
            right.to = right.gallopDown(items[left.to - 1], false);
            if (right.length() > 0) {
                new Merge(left, right).run();
            }
        }
    }

    /** A sorted stretch of an array. A key's place is after its equals, or else before them. */
    private final class Run {
        T[] array;
        int from;
        int to;

        Run(T[] array, int from, int to) {
            this.array = array;
            this.from = from;
            this.to = to;
        }

        int length() {
            return to - from;
        }

        void moveAside() {
            array = Arrays.copyOfRange(array, from, to);
            from = 0;
            to = array.length;
        }

        private boolean follows(T key, boolean afterEquals, int index) {
            return order.compare(key, array[index]) >= (afterEquals ? 0 : 1);
        }

        int bisect(T key, boolean afterEquals, int low, int high) {
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (follows(key, afterEquals, middle)) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            return low;
        }

        /** Tries the distances 0, 1, 3, 7 and so on from the start, then bisects. */
        int gallopUp(T key, boolean afterEquals) {
            int passed = 0;
            int distance = 0;
            for (; distance < length() && follows(key, afterEquals, from + distance); distance += passed) {
                passed = distance + 1;
            }
            return bisect(key, afterEquals, from + passed, from + Math.min(distance, length()));
        }

        int gallopDown(T key, boolean afterEquals) {
            int passed = 0;
            int distance = 0;
            for (; distance < length() && !follows(key, afterEquals, to - 1 - distance); distance += passed) {
                passed = distance + 1;
            }
            return bisect(key, afterEquals, to - Math.min(distance, length()), to - passed);
        }
    }

    /** The shorter of two neighbouring runs moves aside, and the merge starts in the gap that it leaves. */
    private final class Merge {
        private final Run left;
        private final Run right;
        private final boolean upwards;
        private final Run aside;
        private final Run inPlace;
        private int edge;

        Merge(Run left, Run right) {
            this.left = left;
            this.right = right;
            upwards = left.length() <= right.length();
            aside = upwards ? left : right;
            inPlace = upwards ? right : left;
            edge = upwards ? left.from : right.to;
        }

        /** After the trimming, `inPlace` has the first item to take and `aside` the last. */
        void run() {
            aside.moveAside();
            take(inPlace, 1);
            while (undecided() && takeSingly() && gallop()) {
                streakNeeded = Math.max(streakNeeded, 0) + 2;
            }
            streakNeeded = Math.max(streakNeeded, 1);
            if (aside.length() == 0) {
                throw new IllegalArgumentException(Rules.literal("Comparison method violates its general contract!"));
            }
            take(inPlace, inPlace.length());
            take(aside, aside.length());
        }

        private boolean undecided() {
            return inPlace.length() > 0 && aside.length() > 1;
        }

        private T head(Run run) {
            return run.array[upwards ? run.from : run.to - 1];
        }

        /** Like the methods below, returns whether more is to be decided. */
        private boolean take(Run run, int count) {
            if (upwards) {
                System.arraycopy(run.array, run.from, items, edge, count);
                run.from += count;
                edge += count;
            } else {
                run.to -= count;
                edge -= count;
                System.arraycopy(run.array, run.to, items, edge, count);
            }
            return undecided();
        }

        /** Until one run has won often enough in a row. */
        private boolean takeSingly() {
            Run leader = null;
            for (int streak = 0; streak < streakNeeded; ) {
                Run winner = order.compare(head(right), head(left)) < 0 ? inPlace : aside;
                streak = winner == leader ? streak + 1 : 1;
                leader = winner;
                if (!take(winner, 1)) {
                    return false;
                }
            }
            return true;
        }

        /** While the stretches taken are long. */
        private boolean gallop() {
            for (int longest = GALLOP_STREAK; longest >= GALLOP_STREAK; streakNeeded--) {
                int fromLeft = countBefore(head(right), left);
                if (!take(left, fromLeft) || !take(right, 1)) {
                    return false;
                }
                int fromRight = countBefore(head(left), right);
                if (!take(right, fromRight) || !take(left, 1)) {
                    return false;
                }
                longest = Math.max(fromLeft, fromRight);
            }
            return true;
        }

        private int countBefore(T key, Run run) {
            return upwards ? run.gallopUp(key, run == left) - run.from : run.to - run.gallopDown(key, run == left);
        }
    }
}
