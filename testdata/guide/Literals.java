public class Literals {
    public static void main(String[] args) {
        String a = "pool";
        String b = "pool";
        String half = "po";
        String folded = "po" + "ol";
        String joined = half + "ol";
        System.out.println(a == b);
        System.out.println(a == folded);
        System.out.println(a == joined);
    }
}
