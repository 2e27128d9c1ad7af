import java.util.Arrays;

/** Shows its arguments. With "spawn" it does what cpool does not support, and tries to catch that. */
public class Main {
    public static void main(String[] args) {
        System.out.println(Arrays.toString(args));
        try {
            if (Arrays.asList(args).contains("spawn")) {
                new ProcessBuilder("true");
            }
        } catch (Throwable caught) {
            System.out.println("caught");
        }
    }
}
