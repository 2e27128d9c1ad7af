public class InternLiteral {
    public static void main(String[] args) {
        String literal = "pool";
        String interned = literal.intern();
        System.out.println(interned == literal);
    }
}
