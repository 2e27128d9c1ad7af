/** Asking a nested class for its name loads the class around it, and on some releases its siblings. */
public class Main {
    static boolean isInterned(String owner) {
        String built = new StringBuilder("constant of ").append(owner).toString();
        return built.intern() != built;
    }

    public static void main(String[] args) {
        System.out.println(Outer.Middle.class.getSimpleName());
        System.out.println(isInterned("Outer") + " " + isInterned("First"));
        System.out.println("NESTING_CHECK_LOADS_SIBLINGS " + isInterned("Last"));
        System.out.println(Second.Middle.class.isMemberClass());
        System.out.println(isInterned("Second"));
        System.out.println(Third.Middle.class.isAnonymousClass());
        System.out.println("ANONYMITY_GOES_BY_SIMPLE_NAME " + isInterned("Third"));
        System.out.println(Fourth.Middle.class.isLocalClass());
        System.out.println(isInterned("Fourth"));
    }
}

class Outer {
    static final String NAME = "constant of Outer";

    static class First {
        static final String NAME = "constant of First";
    }

    static class Middle {}

    static class Last {
        static final String NAME = "constant of Last";
    }
}

class Second {
    static final String NAME = "constant of Second";

    static class Middle {}
}

class Third {
    static final String NAME = "constant of Third";

    static class Middle {}
}

class Fourth {
    static final String NAME = "constant of Fourth";

    static class Middle {}
}
