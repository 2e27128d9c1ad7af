/** One literal stands later in main, and the other in a method that is never called. */
public class Main {
    public static void main(String[] args) {
        String near = new String(new char[] {'q', 'z'});
        String far = new String(new char[] {'q', 'y'});
        System.out.println(near.intern() == near);
        System.out.println(far.intern() == far);
        System.out.println("qz".length());
    }

    static String neverCalled() {
        return "qy";
    }
}
