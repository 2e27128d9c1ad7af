package java.util.concurrent;

/** A blocking queue with a bound. */
public class ArrayBlockingQueue<E> extends WaitingQueue<E> {
    public ArrayBlockingQueue(int capacity) {
        super(capacity);
    }
}
