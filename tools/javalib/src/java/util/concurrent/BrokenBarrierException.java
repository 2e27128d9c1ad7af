package java.util.concurrent;

/** Named by the programs that wait at a CyclicBarrier. */
public class BrokenBarrierException extends Exception {
    public BrokenBarrierException() {}
}
