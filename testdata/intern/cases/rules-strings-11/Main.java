/** Probes for the rows of tools/interp/jdk/rules/strings.def about methods that Java 8 lacks. */
public class Main {
    public static void main(String[] args) {
        String empty = new String();
        System.out.println("ONE_SIDED_STRIP_KEEPS_EMPTY_RECEIVER " + (empty.stripLeading() == empty));
    }
}
