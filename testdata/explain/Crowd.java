import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Many strings, frames and classes at once. The argument is the number of rounds. */
public class Crowd {
    enum Planet { MERCURY, VENUS, EARTH, MARS }

    static final String TITLE = "A title that is far too long to fit on one line of any panel";
    static final Map<String, Integer> counts = new HashMap<>();

    static boolean tally(String word, String previous) {
        String canonical = word.intern();
        counts.merge(canonical, 1, Integer::sum);
        return canonical == previous;
    }

    public static void main(String[] args) {
        String[] words = "the quick brown fox jumps over the lazy dog and the cat".split(" ");
        String animal = "fox", pet = "dog", article = "the", colour = "brown";
        List<String> labels = new ArrayList<>();
        int rounds = Integer.parseInt(args[0]);
        for (int round = 0; round < rounds; round++) {
            for (String word : words) {
                String label = Planet.values()[round % 4] + ":" + word;
                if (tally(word, article))
                    labels.add(label);
            }
            System.gc();
        }
        System.out.println(labels.size() + " " + (animal == words[3]));
    }
}
