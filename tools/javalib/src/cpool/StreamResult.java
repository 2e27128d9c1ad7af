package cpool;

import java.util.ArrayList;
import java.util.Collection;

/** How Stream.toList, from another package, asks List.copyOf for a list that may hold null. */
public final class StreamResult<E> extends ArrayList<E> {
    public StreamResult(Collection<? extends E> elements) {
        super(elements);
    }
}
