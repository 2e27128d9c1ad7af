import java.util.List;
import java.util.function.Function;

/** What a NullPointerException says about each kind of instruction and expression. */
public class Main {
    static Main shared;
    static int[][] grid = new int[2][];
    Main next;
    Main[] others;
    long total;
    int position;

    static Main nothing(String a, StringBuilder b, Object[] c, int[][] d, List<String> e, long f) {
        return null;
    }

    Main following() {
        return next;
    }

    void own() {
        next.total = 1;
    }

    static void show(Runnable action) {
        try {
            action.run();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }

    enum Colour { RED }

    public static void main(String[] args) {
        String text = null;
        StringBuilder builder = null;
        Object object = null;
        Integer boxed = null;
        long[] longs = null;
        boolean[] flags = null;
        Main one = new Main();
        Main ring = new Main();
        ring.next = new Main();
        ring.next.next = ring;
        one.others = new Main[300];
        Colour colour = null;
        RuntimeException problem = null;
        int index = 1;

        show(() -> text.length());
        show(() -> builder.append(text));
        show(() -> object.equals(text));
        show(() -> ((String) object).substring(1, 2));
        show(() -> System.out.println(boxed + 1));
        show(() -> longs[0] = 2);
        show(() -> longs[0]++);
        show(() -> flags[0] = true);
        show(() -> System.out.println(longs.length));
        show(() -> longs.clone());
        show(() -> shared.total++);
        show(() -> shared.total = 3);
        show(() -> one.next.next.position = 1);
        show(() -> one.own());
        show(() -> one.following().following());
        show(() -> ring.following().others[0] = null);
        show(() -> ring.next.next.next.next.next.next.next.others[0] = null);
        show(() -> grid[index][0] = 1);
        show(() -> grid[index - 1][0] = 1);
        show(() -> one.others[200].own());
        show(() -> one.others[one.position].own());
        show(() -> one.others[args.length].own());
        show(() -> one.others["".length()].own());
        show(() -> (new Main[1])[0].own());
        show(() -> new Main().next.own());
        show(() -> nothing(null, null, null, null, null, 1).own());
        show(() -> (index > 0 ? shared : one).own());
        show(() -> text.concat(index > 0 ? "a" : "b"));
        show(() -> ((Main) null).own());
        show(() -> { throw problem; });
        show(() -> { synchronized (object) { } });
        show(() -> { switch (text) { case "a": } });
        show(() -> { switch (colour) { case RED: } });
        show(() -> { for (long each : longs) { } });
        show(() -> { Runnable bound = text::length; });
        show(() -> { Function<String, Integer> length = String::length; length.apply(null); });
        show(() -> { Function<Integer, Integer> abs = Math::abs; abs.apply(null); });
        show(() -> { throw new NullPointerException(); });
    }
}
