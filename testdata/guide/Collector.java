public class Collector {
    static String fresh() {
        return new String(new char[] {'q', 'x'});
    }

    public static void main(String[] args) {
        String first = fresh().intern();
        String second = fresh();
        System.out.println(second.intern() == second);
        first = null;
        System.gc();
        System.out.println(second.intern() == second);
    }
}
