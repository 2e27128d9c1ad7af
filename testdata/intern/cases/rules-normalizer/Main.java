import java.text.Normalizer;
import java.text.Normalizer.Form;

/** Text that looks the same is equal only once it is normalized. */
public class Main {
    static void show(String text, Form form) {
        String normal = Normalizer.normalize(text, form);
        normal.chars().forEach(unit -> System.out.print(Integer.toHexString(unit) + " "));
        System.out.println((normal == text) + " " + Normalizer.isNormalized(text, form));
    }

    public static void main(String[] args) {
        StringBuilder latin1 = new StringBuilder();
        for (char unit = 0; unit < 256; unit++) {
            latin1.append(unit);
        }
        String all = latin1.toString(), word = "caf\u00e9";
        for (String text : new String[] {"", "abc", word, "cafe\u0301", all, Normalizer.normalize(all, Form.NFD)}) {
            show(text, Form.NFC);
            show(text, Form.NFD);
        }
        System.out.println("NORMAL_TEXT_IS_RETURNED " + (Normalizer.normalize(word, Form.NFC) == word));
    }
}
