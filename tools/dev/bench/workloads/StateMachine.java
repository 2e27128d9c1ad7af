/** Switches on an enum, static fields, bytes and a lock. */
public class StateMachine {
    enum State { SPACE, WORD, NUMBER }

    static State state = State.SPACE;
    static int tokens;
    static long checksum;

    static synchronized void endToken() {
        tokens++;
    }

    static void take(byte next) {
        State wanted = next < 32 ? State.SPACE : next < 64 ? State.NUMBER : State.WORD;
        switch (state) {
        case WORD -> checksum = checksum * 31 + next;
        case NUMBER -> checksum ^= checksum >>> 7;
        default -> checksum++;
        }
        if (wanted != state && wanted == State.SPACE) {
            endToken();
        }
        state = wanted;
    }

    public static void main(String[] args) {
        byte[] input = new byte[1000];
        for (int i = 0; i < input.length; i++) {
            input[i] = (byte) (i * i / 7 & 127);
        }
        for (int round = 0; round < 4000; round++) {
            for (byte next : input) {
                take(next);
            }
        }
        System.out.println(checksum + tokens);
    }
}
