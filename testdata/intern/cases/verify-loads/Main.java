/** Which classes the verifier loads. A class interns its constant when it is loaded. */
public class Main {
    static class Base { }
    interface Face { static final String NAME = "vl-interface"; }
    static class AsFace implements Cloneable, Marker { static final String NAME = "vl-as-interface"; }
    interface Marker { }
    static class AsObject { static final String NAME = "vl-as-object"; }
    static class AsItself { static final String NAME = "vl-as-itself"; }
    static class Argument extends Base { static final String NAME = "vl-argument"; }
    static class Stored extends Base { static final String NAME = "vl-stored"; }
    static class Element extends Base { static final String NAME = "vl-element"; }
    static class Cast extends Base { static final String NAME = "vl-cast"; }
    static class Merged extends Base { static final String NAME = "vl-merged"; }
    @SuppressWarnings("serial")
    static class Caught extends RuntimeException { static final String NAME = "vl-caught"; }
    @SuppressWarnings("serial")
    static class Thrown extends RuntimeException { static final String NAME = "vl-thrown"; }

    static Base field;

    static Face asFace(Comparable<?> other, SubFace face) { return face; }
    interface SubFace extends Face { }
    static Marker asMarker() { return new AsFace(); }
    static Object asObject() { return new AsObject(); }
    static AsItself asItself() { return new AsItself(); }
    static void take(Base base) { take(new Argument()); }
    static void store() { field = new Stored(); }
    static Base[] array() { return new Element[0]; }
    static boolean cast(Object any) { return any instanceof Cast && (Cast) any != null; }
    static Object merge(boolean which, Base base) { return which ? new Merged() : base; }
    static void guard() { try { store(); } catch (Caught caught) { throw new Thrown(); } }

    public static void main(String[] args) {
        for (String name : "interface as-interface as-object as-itself argument stored element cast merged caught thrown".split(" ")) {
            String built = new StringBuilder("vl-").append(name).toString();
            System.out.println(name + (built.intern() == built ? " is not loaded" : " is loaded"));
        }
    }
}
