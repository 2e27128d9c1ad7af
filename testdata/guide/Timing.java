public class Timing {
    public static void main(String[] args) {
        String near = new String(new char[] {'q', 'z'});
        String far = new String(new char[] {'q', 'y'});
        boolean nearAdopted = near.intern() == near;
        boolean farAdopted = far.intern() == far;
        System.out.println(nearAdopted + " " + farAdopted);
        System.out.println(near == "qz");
    }

    static String neverCalled() {
        return "qy";
    }
}
