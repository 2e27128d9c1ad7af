package cpool;

import java.util.Enumeration;
import java.util.Iterator;

/** In Hashtable and ConcurrentHashMap, one object is both. */
public interface Enumerator<E> extends Iterator<E>, Enumeration<E> {
    default boolean hasMoreElements() {
        return hasNext();
    }

    default E nextElement() {
        return next();
    }
}
