/** Compiled without debug information. */
public class Bare {
    public static void main(String[] args) {
        String literal = "bare";
        String copy = new String(literal);
        System.out.println(literal == copy);
    }
}
