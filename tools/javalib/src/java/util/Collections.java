package java.util;

import cpool.Rules;
import java.util.function.Consumer;

/** Algorithms on collections, and wrappers for them. */
@SuppressWarnings("unchecked")
public final class Collections {
    @SuppressWarnings("rawtypes")
    public static final List EMPTY_LIST = new Fixed.EmptyList<>();
    @SuppressWarnings("rawtypes")
    public static final Set EMPTY_SET = new Fixed.SmallSet<>(EMPTY_LIST);
    @SuppressWarnings("rawtypes")
    public static final Map EMPTY_MAP = new Fixed.SmallMap<>(EMPTY_SET, EMPTY_SET, EMPTY_SET);

    private Collections() {}

    // Searching.

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return binarySearch((List<Object>) (List<?>) list, key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return Arrays.bisect(0, list.size(), index -> Orders.orNatural(order).compare(list.get(index), key));
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> source) {
        return min(source, null);
    }

    public static <T> T min(Collection<? extends T> source, Comparator<? super T> order) {
        return extreme(source, Orders.orNatural(order), -1);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> source) {
        return max(source, null);
    }

    public static <T> T max(Collection<? extends T> source, Comparator<? super T> order) {
        return extreme(source, Orders.orNatural(order), 1);
    }

    private static <T> T extreme(Collection<? extends T> source, Comparator<? super T> order, int sign) {
        Iterator<? extends T> elements = source.iterator();
        T best = elements.next();
        while (elements.hasNext()) {
            T element = elements.next();
            best = Integer.signum(order.compare(element, best)) == sign ? element : best;
        }
        return best;
    }

    public static int frequency(Collection<?> source, Object wanted) {
        int count = 0;
        for (Iterator<?> elements = source.iterator(); Elements.seek(elements, wanted); ) {
            count++;
        }
        return count;
    }

    /** Asks a set if there is one, or else the larger of the two. */
    public static boolean disjoint(Collection<?> first, Collection<?> second) {
        boolean asksFirst = first instanceof Set || (!(second instanceof Set) && first.size() > second.size());
        for (Object element : asksFirst ? second : first) {
            if ((asksFirst ? first : second).contains(element)) {
                return false;
            }
        }
        return true;
    }

    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int start = 0; start + part.size() <= list.size(); start++) {
            if (occursAt(list, start, part)) {
                return start;
            }
        }
        return -1;
    }

    public static int lastIndexOfSubList(List<?> list, List<?> part) {
        int start = Math.max(list.size() - part.size(), -1);
        while (start >= 0 && !occursAt(list, start, part)) {
            start--;
        }
        return start;
    }

    private static boolean occursAt(List<?> list, int start, List<?> part) {
        Iterator<?> elements = list.listIterator(start);
        for (Object wanted : part) {
            if (!Elements.matches(wanted, elements.next())) {
                return false;
            }
        }
        return true;
    }

    // Rearranging.

    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    public static void swap(List<?> list, int first, int second) {
        List<Object> any = (List<Object>) list;
        any.set(first, any.set(second, any.get(first)));
    }

    /** Lets a rearrangement by index take linear time on a linked list too. */
    private static void byIndex(List<?> list, Consumer<List<?>> rearrangement) {
        if (list instanceof RandomAccess || list.size() < 2) {
            rearrangement.accept(list);
        } else {
            List<Object> indexed = new ArrayList<>(list);
            rearrangement.accept(indexed);
            copy((List<Object>) list, indexed);
        }
    }

    public static void reverse(List<?> list) {
        byIndex(list, indexed -> reverse(indexed, 0, indexed.size()));
    }

    private static void reverse(List<?> list, int from, int to) {
        while (from < --to) {
            swap(list, from++, to);
        }
    }

    public static void rotate(List<?> list, int distance) {
        int shift = list.isEmpty() ? 0 : Math.floorMod(distance, list.size());
        if (shift != 0) {
            byIndex(list, indexed -> {
                reverse(indexed, 0, indexed.size());
                reverse(indexed, 0, shift);
                reverse(indexed, shift, indexed.size());
            });
        }
    }

    public static void shuffle(List<?> list) {
        shuffle(list, new Random());
    }

    public static void shuffle(List<?> list, Random random) {
        byIndex(list, indexed -> {
            for (int unplaced = indexed.size(); unplaced > 1; unplaced--) {
                swap(indexed, unplaced - 1, random.nextInt(unplaced));
            }
        });
    }

    /** Goes by index where that is cheap: the iterators of a CopyOnWriteArrayList cannot set. */
    private static <T> ListIterator<T> writerOf(List<T> list) {
        return list instanceof RandomAccess ? new AbstractList<T>() {
            public int size() {
                return list.size();
            }

            public T get(int index) {
                return list.get(index);
            }

            public T set(int index, T element) {
                return list.set(index, element);
            }
        }.listIterator() : list.listIterator();
    }

    public static <T> void fill(List<? super T> list, T element) {
        copy(list, nCopies(list.size(), element));
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) {
            throw new IndexOutOfBoundsException(Rules.literal("Source does not fit in dest"));
        }
        ListIterator<? super T> cursor = writerOf(target);
        for (T element : source) {
            cursor.next();
            cursor.set(element);
        }
    }

    public static <T> boolean replaceAll(List<T> list, T unwanted, T replacement) {
        boolean changed = false;
        for (ListIterator<T> cursor = writerOf(list); Elements.seek(cursor, unwanted); changed = true) {
            cursor.set(replacement);
        }
        return changed;
    }

    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean changed = false;
        for (T element : elements) {
            changed |= target.add(element);
        }
        return changed;
    }

    public static <T> Comparator<T> reverseOrder() {
        return Orders.reverseOf(null);
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return Orders.reverseOf(order);
    }

    // Collections of a fixed size.

    public static final <T> List<T> emptyList() {
        return EMPTY_LIST;
    }

    public static final <T> Set<T> emptySet() {
        return EMPTY_SET;
    }

    public static final <K, V> Map<K, V> emptyMap() {
        return EMPTY_MAP;
    }

    public static <T> SortedSet<T> emptySortedSet() {
        return emptyNavigableSet();
    }

    public static <T> NavigableSet<T> emptyNavigableSet() {
        return (NavigableSet<T>) GatedNavigableSet.EMPTY;
    }

    public static final <K, V> SortedMap<K, V> emptySortedMap() {
        return emptyNavigableMap();
    }

    public static final <K, V> NavigableMap<K, V> emptyNavigableMap() {
        return (NavigableMap<K, V>) GatedNavigableMap.EMPTY;
    }

    public static <T> Iterator<T> emptyIterator() {
        return (Iterator<T>) Fixed.NO_ELEMENTS;
    }

    public static <T> ListIterator<T> emptyListIterator() {
        return (ListIterator<T>) Fixed.NO_LIST_ELEMENTS;
    }

    public static <T> Enumeration<T> emptyEnumeration() {
        return (Enumeration<T>) Fixed.NO_MORE_ELEMENTS;
    }

    public static <T> List<T> singletonList(T element) {
        return new Fixed.SingletonList<>(element);
    }

    public static <T> Set<T> singleton(T element) {
        return new Fixed.SmallSet<>(singletonList(element));
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        return new Fixed.SmallMap<>(
                singleton(key), singleton(value), singleton(new AbstractMap.SimpleImmutableEntry<>(key, value)));
    }

    public static <T> List<T> nCopies(int count, T element) {
        return new Fixed.Copies<>(Checks.notNegative(count, "List length = "), element);
    }

    // Wrappers.

    /** Later releases do not wrap what one of these methods returned in the same way again. */
    private static <T> T unlessWrapped(Object base, Gate baseGate, T wrapper) {
        boolean again = baseGate == Gate.READ_ONLY && base.getClass() == wrapper.getClass();
        return again && Rules.holds("UNMODIFIABLE_WRAPS_ONCE") ? (T) base : wrapper;
    }

    private static <T> T readOnly(Collection<?> base, T wrapper) {
        return base instanceof GatedCollection<?> gated ? unlessWrapped(base, gated.gate, wrapper) : wrapper;
    }

    private static <T> T readOnly(Map<?, ?> base, T wrapper) {
        return base instanceof GatedMap<?, ?> gated ? unlessWrapped(base, gated.gate, wrapper) : wrapper;
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> base) {
        return readOnly(base, new GatedCollection<>((Collection<T>) base, Gate.READ_ONLY));
    }

    public static <T> List<T> unmodifiableList(List<? extends T> base) {
        return readOnly(base, GatedList.of((List<T>) base, Gate.READ_ONLY));
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> base) {
        return readOnly(base, new GatedSet<>((Set<T>) base, Gate.READ_ONLY));
    }

    public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> base) {
        return readOnly(base, new GatedSet.Sorted<>(base, Gate.READ_ONLY));
    }

    public static <T> NavigableSet<T> unmodifiableNavigableSet(NavigableSet<T> base) {
        return readOnly(base, new GatedNavigableSet<>(base, Gate.READ_ONLY));
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> base) {
        return readOnly(base, new GatedMap<>((Map<K, V>) base, Gate.READ_ONLY));
    }

    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> base) {
        return readOnly(base, new GatedMap.Sorted<>((SortedMap<K, V>) base, Gate.READ_ONLY));
    }

    public static <K, V> NavigableMap<K, V> unmodifiableNavigableMap(NavigableMap<K, ? extends V> base) {
        return readOnly(base, new GatedNavigableMap<>((NavigableMap<K, V>) base, Gate.READ_ONLY));
    }

    public static <T> Collection<T> synchronizedCollection(Collection<T> base) {
        return Gate.Locked.selfLocking(gate -> new GatedCollection<>(base, gate));
    }

    public static <T> List<T> synchronizedList(List<T> base) {
        return Gate.Locked.selfLocking(gate -> GatedList.of(base, gate));
    }

    public static <T> Set<T> synchronizedSet(Set<T> base) {
        return Gate.Locked.selfLocking(gate -> new GatedSet<>(base, gate));
    }

    public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> base) {
        return Gate.Locked.selfLocking(gate -> new GatedSet.Sorted<>(base, gate));
    }

    public static <T> NavigableSet<T> synchronizedNavigableSet(NavigableSet<T> base) {
        return Gate.Locked.selfLocking(gate -> new GatedNavigableSet<>(base, gate));
    }

    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> base) {
        return Gate.Locked.selfLocking(gate -> new GatedMap<>(base, gate));
    }

    public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> base) {
        return Gate.Locked.selfLocking(gate -> new GatedMap.Sorted<>(base, gate));
    }

    public static <K, V> NavigableMap<K, V> synchronizedNavigableMap(NavigableMap<K, V> base) {
        return Gate.Locked.selfLocking(gate -> new GatedNavigableMap<>(base, gate));
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) {
            throw new IllegalArgumentException(Rules.literal("Map is non-empty"));
        }
        return new KeysAsSet<>(map);
    }

    public static <T> Enumeration<T> enumeration(Collection<T> source) {
        Iterator<T> elements = source.iterator();
        return new Enumeration<>() {
            public boolean hasMoreElements() {
                return elements.hasNext();
            }

            public T nextElement() {
                return elements.next();
            }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> source) {
        ArrayList<T> list = new ArrayList<>();
        source.asIterator().forEachRemaining(list::add);
        return list;
    }
}
