import java.util.Scanner;

/** Runs the trials that each line of input names: a kind, the first seed and the seed after the last. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            Trials trials = named(in.next());
            for (int seed = in.nextInt(), end = in.nextInt(); seed < end; seed++) {
                System.out.println(trials.run(seed));
            }
        }
    }

    private static Trials named(String kind) {
        switch (kind) {
            case "format": return new FormatTrials();
            case "regex": return new RegexTrials();
            case "scanner": return new ScannerTrials();
            case "stream": return new StreamTrials();
            default: throw new IllegalArgumentException(kind);
        }
    }
}
