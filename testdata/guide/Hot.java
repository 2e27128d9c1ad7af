public class Hot {
    public static void main(String[] args) {
        for (int i = 0; i < 200_000; i++) {}
        String built = new String(new char[] {'q', 'w'});
        built.intern();
        System.out.println(built == "qw");
    }
}
