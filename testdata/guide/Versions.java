public class Versions {
    public static void main(String[] args) {
        String word = new StringBuilder("ja").append("va").toString();
        System.out.println(word.intern() == word);
        String empty = new StringBuilder().toString();
        System.out.println(empty == "");
    }
}
