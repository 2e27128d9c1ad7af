package example;

public class Idle {
    int answer() {
        int spare = 1;
        return 42;
    }
}
