package java.util.concurrent;

import cpool.Gate;
import cpool.Rules;
import java.util.AbstractQueue;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Predicate;

/** What the two blocking queues share, which is everything. */
abstract class WaitingQueue<E> extends AbstractQueue<E> implements BlockingQueue<E> {
    private final Queue<E> elements = new ArrayDeque<>();
    private final Gate gate = new Gate();
    private final int capacity;

    WaitingQueue(int capacity) {
        if (capacity <= 0) {
            throw new IllegalArgumentException();
        }
        this.capacity = capacity;
    }

    @Override
    public int size() {
        return elements.size();
    }

    @Override
    public E peek() {
        return elements.peek();
    }

    @Override
    public boolean offer(E element) {
        Objects.requireNonNull(element);
        gate.signal();
        return elements.size() < capacity && elements.add(element);
    }

    @Override
    public E poll() {
        gate.signal();
        return elements.poll();
    }

    @Override
    public void put(E element) throws InterruptedException {
        Objects.requireNonNull(element);
        gate.await(() -> elements.size() < capacity);
        offer(element);
    }

    @Override
    public E take() throws InterruptedException {
        return poll(Long.MAX_VALUE, TimeUnit.DAYS);
    }

    @Override
    public E poll(long timeout, TimeUnit unit) throws InterruptedException {
        return gate.await(() -> !elements.isEmpty(), timeout, unit) ? poll() : null;
    }

    @Override
    public boolean removeIf(Predicate<? super E> unwanted) {
        throw Rules.unsupported("removing in bulk from a blocking queue");
    }

    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return removeIf(unwanted::contains);
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        return removeIf(Predicate.not(wanted::contains));
    }

    /** Over a copy, since other threads may change the queue meanwhile. */
    @Override
    public Iterator<E> iterator() {
        Queue<E> left = new ArrayDeque<>(elements);
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return !left.isEmpty();
            }

            @Override
            public E next() {
                return left.remove();
            }

            @Override
            public void remove() {
                throw Rules.unsupported("removing from the middle of a blocking queue");
            }
        };
    }
}
