package java.util.concurrent;

import java.io.Serializable;

/** A blocking queue with a bound. */
public class ArrayBlockingQueue<E> extends WaitingQueue<E> implements Serializable {
    public ArrayBlockingQueue(int capacity) {
        super(capacity);
    }
}
