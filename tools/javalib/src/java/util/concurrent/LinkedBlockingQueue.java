package java.util.concurrent;

import java.io.Serializable;

/** A blocking queue that need have no bound. */
public class LinkedBlockingQueue<E> extends WaitingQueue<E> implements Serializable {
    public LinkedBlockingQueue() {
        this(Integer.MAX_VALUE);
    }

    public LinkedBlockingQueue(int capacity) {
        super(capacity);
    }
}
