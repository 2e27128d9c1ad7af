package other;

/** Has protected members in another package, which need accessors in every release. */
public class Base extends java.util.ArrayList<String> {
    private static final long serialVersionUID = 1;
    protected String label = "base";

    protected String describe() {
        return label;
    }
}
