import java.util.List;

/** The probe of the version rule about a method that came with Java 21. */
public class Main {
    public static void main(String[] args) {
        try {
            List.of().removeFirst();
        } catch (RuntimeException e) {
            System.out.println("IMMUTABLE_LIST_REFUSES_FIRST " + (e instanceof UnsupportedOperationException));
        }
    }
}
