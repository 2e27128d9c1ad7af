package java.util;

/** A Vector used from its end. */
public class Stack<E> extends Vector<E> {
    public Stack() {}

    public E push(E element) {
        addElement(element);
        return element;
    }

    public synchronized E pop() {
        E top = peek();
        removeElementAt(size() - 1);
        return top;
    }

    public synchronized E peek() {
        if (size() == 0) {
            throw new EmptyStackException();
        }
        return elementAt(size() - 1);
    }

    public boolean empty() {
        return size() == 0;
    }

    /** The distance from the top, which counts as 1. */
    public synchronized int search(Object wanted) {
        int index = lastIndexOf(wanted);
        return index < 0 ? -1 : size() - index;
    }
}
