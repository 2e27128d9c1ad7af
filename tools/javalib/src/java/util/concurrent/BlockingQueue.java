package java.util.concurrent;

import java.util.Queue;

/** A queue at which threads can wait. */
public interface BlockingQueue<E> extends Queue<E> {
    void put(E element) throws InterruptedException;

    E take() throws InterruptedException;

    E poll(long timeout, TimeUnit unit) throws InterruptedException;
}
