package java.util;

import cpool.Rules;

/** The throwing methods of a queue, made from those that return null or false. */
public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public boolean add(E element) {
        if (!offer(element)) {
            throw new IllegalStateException(Rules.literal("Queue full"));
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> added) {
        if (Objects.requireNonNull(added) == this) {
            throw new IllegalArgumentException();
        }
        return super.addAll(added);
    }

    public E remove() {
        return Checks.existing(poll());
    }

    public E element() {
        return Checks.existing(peek());
    }

    public void clear() {
        while (poll() != null) {
            continue;
        }
    }
}
