import java.util.HashMap;
import java.util.Map;

/** Counts words in a HashMap, in the old way and the new. */
public class WordCount {
    public static void main(String[] args) {
        String[] words = new String[5000];
        for (int i = 0; i < words.length; i++) {
            words[i] = "word" + Integer.toString(i * 7919, 36);
        }
        Map<String, Integer> counts = new HashMap<>();
        int seed = 1;
        for (int i = 0; i < 500_000; i++) {
            seed = seed * 1103515245 + 12345;
            String word = words[(seed >>> 8) % words.length];
            counts.put(word, counts.getOrDefault(word, 0) + 1);
            counts.merge(words[i % words.length], 1, Integer::sum);
        }
        long sum = 0;
        for (Map.Entry<String, Integer> entry : counts.entrySet()) {
            sum += (long) entry.getKey().length() * entry.getValue();
        }
        System.out.println(sum);
    }
}
