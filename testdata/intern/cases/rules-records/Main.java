/** Probes for the rows of tools/interp/jdk/rules/core.def that need records. */
public class Main {
    record Empty() {}

    public static void main(String[] args) {
        System.out.println("EMPTY_RECORD_TEXT_IS_SHARED " + (new Empty().toString() == new Empty().toString()));
    }
}
