package java.util.concurrent;

import cpool.Gate;
import cpool.Rules;

/** Holds threads back until enough of them wait. It never breaks: what would break it ends the run. */
public class CyclicBarrier {
    private final Gate gate = new Gate();
    private final int parties;
    private int waiting;
    private int round;

    public CyclicBarrier(int parties) {
        if (parties <= 0) {
            throw new IllegalArgumentException();
        }
        this.parties = parties;
    }

    public int await() throws InterruptedException, BrokenBarrierException {
        int ownRound = round;
        int missing = parties - ++waiting;
        if (missing == 0) {
            waiting = 0;
            round++;
            gate.signal();
        }
        try {
            gate.await(() -> round != ownRound);
        } catch (InterruptedException breaking) {
            throw Rules.unsupported("interrupting a thread at a CyclicBarrier");
        }
        return missing;
    }
}
