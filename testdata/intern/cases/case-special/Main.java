import java.util.*;

/** Final sigma, sharp s and the Turkish i. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Exception {
        for (String s : "ΟΔΟΣ|ΟΔΟΣ ΣΤΟ|Σ|ΣΑ|ΑΣ.|ΑΣ, Β|ΑΣΣ|ΑΣ1|ΑΣ\u0301|(Σ)|aΣ|ΟΔΥΣΣΕΥΣ!|İSTANBUL|straße".split("\\|"))
            print(s.toLowerCase() + " " + s.toUpperCase() + " " + s.toLowerCase(new Locale("tr")));
    }
}
