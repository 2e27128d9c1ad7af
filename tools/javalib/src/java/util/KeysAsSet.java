package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The keys of a map, as a set that can be added to. */
final class KeysAsSet<E> extends AbstractSet<E> implements Serializable {
    private final Map<E, Boolean> map;
    private final Set<E> keys;

    KeysAsSet(Map<E, Boolean> map) {
        this.map = map;
        keys = map.keySet();
    }

    public int size() {
        return map.size();
    }

    public boolean contains(Object wanted) {
        return map.containsKey(wanted);
    }

    public Iterator<E> iterator() {
        return keys.iterator();
    }

    public void forEach(Consumer<? super E> action) {
        keys.forEach(action);
    }

    public boolean add(E element) {
        return map.put(element, Boolean.TRUE) == null;
    }

    public boolean remove(Object unwanted) {
        return map.remove(unwanted) != null;
    }

    public boolean removeAll(Collection<?> unwanted) {
        return keys.removeAll(unwanted);
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        return keys.removeIf(unwanted);
    }

    public void clear() {
        map.clear();
    }

    public boolean equals(Object other) {
        return other == this || keys.equals(other);
    }

    public int hashCode() {
        return keys.hashCode();
    }

    public String toString() {
        return keys.toString();
    }
}
