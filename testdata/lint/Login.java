public class Login {
    private static final String LOCK = "lock";

    public static boolean isAdmin(String first, String last) {
        String name = first + "." + last;
        return name == "ada.lovelace";
    }

    public static boolean isGuest(String name) {
        synchronized (LOCK) {
            return name == "guest" || isRoot(name.intern());
        }
    }

    private static boolean isRoot(String name) {
        return name == "root";
    }
}
