import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** The calls to choose from, for each interface. */
class Calls extends Main {
    static boolean hashesAreFixed = true;

    static class Call<T> {
        String name;
        Function<T, Object> action;
    }

    static class Table<T> extends ArrayList<Call<? super T>> {
        Table(List<? extends Call<? super T>> inherited) {
            super(inherited);
        }

        Table<T> on(String name, Function<T, Object> action) {
            Call<T> call = new Call<>();
            call.name = name;
            call.action = action;
            add(call);
            return this;
        }

        Table<T> does(String name, Consumer<T> action) {
            return on(name, subject -> done(() -> action.accept(subject)));
        }
    }

    /** Random moves of an iterator, and now and then a change behind its back. */
    @SuppressWarnings("unchecked")
    static String walk(Iterator<?> cursor, boolean bothWays, Runnable meddling) {
        ListIterator<Object> list = bothWays ? (ListIterator<Object>) cursor : null;
        StringBuilder log = new StringBuilder();
        for (int step = 0; step < 6; step++) {
            int move = below(bothWays ? 11 : 7);
            Object element = value();
            log.append(move).append(':').append(outcome(() -> {
                switch (move) {
                    case 0: return cursor.hasNext();
                    case 1: return done(cursor::remove);
                    case 2: return done(meddling);
                    case 7: return list.previous();
                    case 8: return done(() -> list.set(element));
                    case 9: return done(() -> list.add(element));
                    case 10: return list.nextIndex() + " " + list.hasPrevious();
                    default: return cursor.next();
                }
            })).append("; ");
        }
        return log.toString();
    }

    static Runnable meddlingWith(Collection<Object> subject) {
        Object element = value();
        if (subject instanceof ArrayDeque) {
            return () -> {};
        }
        return flag() ? () -> subject.add(element) : () -> subject.remove(element);
    }

    /** Changes the subject during one of the first calls. */
    static Consumer<Object> noteAndMeddle(Runnable meddling) {
        int[] countdown = {below(5)};
        return element -> {
            noted(element);
            if (countdown[0]-- == 0) {
                meddling.run();
            }
        };
    }

    static Table<Collection<Object>> ofCollection() {
        return new Table<Collection<Object>>(Collections.emptyList())
                .on("size", c -> c.size() + " " + c.isEmpty())
                .on("contains", c -> c.contains(any()))
                .on("containsAll", c -> c.containsAll(some()))
                .on("add", c -> c.add(c instanceof Queue ? value() : any()))
                .on("addAll", c -> c.addAll(some()))
                .on("remove", c -> c.remove(any()))
                .on("removeAll", c -> c.removeAll(some()))
                .on("retainAll", c -> c.retainAll(some()))
                .on("removeIf", c -> c.removeIf(some()::contains))
                .does("clear", Collection::clear)
                .on("toArray", c -> Arrays.toString(c.toArray()) + Arrays.toString(c.toArray(new Object[below(5)])))
                .on("equals", c -> c.equals(new ArrayList<>(c)) + " " + c.equals(new HashSet<>(c)))
                .on("hashCode", c -> hashesAreFixed && (c instanceof List || c instanceof Set) ? c.hashCode() : 0)
                .on("literal", c -> c.toString() == "[]")
                .does("forEach", c -> c.forEach(noteAndMeddle(c instanceof PriorityQueue ? () -> {} : meddlingWith(c))))
                .on("iterator", c -> walk(c.iterator(), false, meddlingWith(c)));
    }

    static Table<List<Object>> ofList() {
        return new Table<List<Object>>(ofCollection())
                .on("get", l -> l.get(index()))
                .on("set", l -> l.set(index(), value()))
                .does("add at", l -> l.add(index(), value()))
                .on("addAll at", l -> l.addAll(index(), some()))
                .on("remove at", l -> l.remove(index()))
                .on("indexOf", l -> l.indexOf(any()) + " " + l.lastIndexOf(any()))
                .on("subList", l -> l instanceof CopyOnWriteArrayList ? l : l.subList(index(), index()))
                .does("replaceAll", l -> l.replaceAll(element -> value()))
                .does("sort", l -> l.sort(Comparator.comparing(String::valueOf)))
                .does("reverse", Collections::reverse)
                .does("rotate", l -> Collections.rotate(l, index()))
                .does("shuffle", l -> Collections.shuffle(l, new Random(index())))
                .does("fill", l -> Collections.fill(l, value()))
                .does("copy", l -> Collections.copy(l, some()))
                .on("replace", l -> Collections.replaceAll(l, any(), value()))
                .on("listIterator", l -> walk(l.listIterator(), true, meddlingWith(l)))
                .on("listIterator at", l -> walk(l.listIterator(index()), true, meddlingWith(l)));
    }

    static Table<Stack<Object>> ofStack() {
        return new Table<Stack<Object>>(ofList())
                .on("push", s -> s.push(any()))
                .on("pop", Stack::pop)
                .on("peek", Stack::peek)
                .on("search", s -> s.search(any()) + " " + s.empty())
                .on("capacity", s -> s.capacity() + " " + ((Vector<?>) s.clone()).capacity())
                .does("trimToSize", Stack::trimToSize)
                .does("setSize", s -> s.setSize(index()))
                .on("elementAt", s -> s.elementAt(index()))
                .on("ends", s -> s.firstElement() + " " + s.lastElement())
                .does("setElementAt", s -> s.setElementAt(value(), index()))
                .does("removeElementAt", s -> s.removeElementAt(index()))
                .on("indexOf from", s -> s.indexOf(any(), index()) + " " + s.lastIndexOf(any(), index()))
                .on("elements", s -> Collections.list(s.elements()) + " " + s.elements().nextElement());
    }

    static Table<Queue<Object>> ofQueue() {
        return new Table<Queue<Object>>(ofCollection())
                .on("offer", q -> q.offer(any()))
                .on("poll", Queue::poll)
                .on("take", Queue::remove)
                .on("peek", q -> q.peek() + " " + q.element());
    }

    static Table<Deque<Object>> ofDeque() {
        return new Table<Deque<Object>>(ofQueue())
                .on("offerFirst", d -> d.offerFirst(any()))
                .on("offerLast", d -> d.offerLast(any()))
                .does("push", d -> d.push(any()))
                .on("pop", Deque::pop)
                .on("pollLast", Deque::pollLast)
                .on("removeLast", Deque::removeLast)
                .on("peek ends", d -> d.peekFirst() + " " + d.peekLast())
                .on("get ends", d -> d.getFirst() + " " + d.getLast())
                .on("removeLastOccurrence", d -> d.removeLastOccurrence(any()))
                .on("descendingIterator", d -> walk(d.descendingIterator(), false, meddlingWith(d)));
    }

    static Table<NavigableSet<Object>> ofNavigableSet() {
        return new Table<NavigableSet<Object>>(ofCollection())
                .on("ends", s -> s.first() + " " + s.last())
                .on("below", s -> s.lower(any()) + " " + s.floor(any()))
                .on("above", s -> s.higher(any()) + " " + s.ceiling(any()))
                .on("pollFirst", NavigableSet::pollFirst)
                .on("pollLast", NavigableSet::pollLast)
                .on("subSet", s -> s.subSet(any(), flag(), any(), flag()))
                .on("headSet", s -> s.headSet(any(), flag()))
                .on("tailSet", s -> s.tailSet(any(), flag()))
                .on("copy", s -> new TreeSet<>(s) + " " + new PriorityQueue<>(s) + " " + s.descendingSet())
                .on("descendingIterator", s -> walk(s.descendingIterator(), false, meddlingWith(s)));
    }

    static Runnable meddlingWith(Map<Object, Object> map) {
        Object key = value();
        return flag() ? () -> map.put(key, key) : () -> map.remove(key);
    }

    static Map.Entry<Object, Object> entry() {
        return new AbstractMap.SimpleEntry<>(any(), any());
    }

    static Table<Map<Object, Object>> ofMap() {
        return new Table<Map<Object, Object>>(Collections.emptyList())
                .on("size", m -> m.size() + " " + m.isEmpty())
                .on("get", m -> m.get(any()) + " " + m.getOrDefault(any(), "none"))
                .on("contains", m -> m.containsKey(any()) + " " + m.containsValue(any()))
                .on("put", m -> m.put(any(), any()))
                .on("putIfAbsent", m -> m.putIfAbsent(any(), any()))
                .does("putAll", m -> m.putAll(filled(new LinkedHashMap<>())))
                .on("remove", m -> m.remove(any()))
                .on("remove pair", m -> m.remove(any(), any()))
                .on("replace", m -> m.replace(any(), any()))
                .on("replace pair", m -> m.replace(any(), any(), any()))
                .does("replaceAll", m -> m.replaceAll((key, old) -> noted(key)))
                .on("computeIfAbsent", m -> m.computeIfAbsent(any(), key -> any()))
                .on("computeIfPresent", m -> m.computeIfPresent(any(), (key, old) -> flag() ? null : key))
                .on("compute", m -> m.compute(any(), (key, old) -> flag() ? null : value()))
                .on("merge", m -> m.merge(any(), value(), (old, given) -> flag() ? null : given))
                .does("clear", Map::clear)
                .on("equals", m -> m.equals(new HashMap<>(m)) + " " + m.entrySet().equals(new HashSet<>(m.entrySet())))
                .on("hashCode", m -> hashesAreFixed ? m.hashCode() : 0)
                .on("literal", m -> (m.toString() == "{}") + " " + (m.keySet() == m.keySet()))
                .on("has entry", m -> m.entrySet().contains(entry()))
                .on("remove entry", m -> m.entrySet().remove(entry()))
                .on("setValue", m -> m.entrySet().iterator().next().setValue(any()))
                .does("forEach", m -> {
                    Consumer<Object> action = noteAndMeddle(meddlingWith(m));
                    m.forEach((key, value) -> action.accept(key));
                })
                .on("iterator", m -> walk(m.entrySet().iterator(), false, meddlingWith(m)));
    }
}
