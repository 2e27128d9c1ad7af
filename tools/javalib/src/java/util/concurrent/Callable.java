package java.util.concurrent;

/** An action that gives a result or throws. */
@FunctionalInterface
public interface Callable<V> {
    V call() throws Exception;
}
