import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** Each source of chance gives something new when asked again. With an argument, prints what they give. */
public class Main {
    static Object[] draw() {
        List<Integer> cards = new ArrayList<>();
        while (cards.size() < 20) {
            cards.add(cards.size());
        }
        Collections.shuffle(cards);
        return new Object[] {
            Math.random(), new Random().nextLong(), ThreadLocalRandom.current().nextLong(), UUID.randomUUID(), cards
        };
    }

    public static void main(String[] args) {
        Object[] first = draw();
        Object[] second = draw();
        for (int i = 0; i < first.length; i++) {
            System.out.println(args.length > 0 ? first[i] : first[i].equals(second[i]));
        }
    }
}
