import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** One method for each cause that an explanation must name. The argument picks it. */
public class Causes {
    static final String HEAD = "fo";
    static String shared;
    String field = "held";

    static void folded() {
        final String tail = "ld";
        String whole = "fold7";
        String sum = HEAD + tail + (3 + 4);
        System.out.println(whole == sum);
        System.out.println(HEAD + "ld" != "fold");
    }

    static void notFolded() {
        String tail = "ld";
        System.out.println(HEAD + tail == "fold");
    }

    static void receiver() {
        String word = new String("tidy");
        String trimmed = word.trim();
        System.out.println(trimmed != word);
        shared = word.toLowerCase();
        System.out.println(shared == word);
    }

    static boolean same(String left, String right) {
        return left == right;
    }

    static void parameters() {
        String word = "passed";
        same(word.substring(0), word);
        same(word, "passed!".substring(0, 6));
    }

    static void repeats() {
        for (int i = 0; i < 1200; i++) {
            String number = "n" + i % 3;
            same(number.intern(), number);
        }
    }

    static void branches(boolean fresh) {
        String word = "either";
        if (fresh)
            word = new String(word);
        System.out.println(word == "either");
    }

    static void names(int one) {
        String[] words = {"held", null};
        Object other = new Object();
        System.out.println(new Causes().field == words[0]);
        System.out.println(words[0] == words[(one + 1) / 2]);
        System.out.println(other == words[0]);
        System.out.println(HEAD.intern() == Causes.class.getName());
    }

    static void scanners() {
        String typed = new Scanner(System.in).next();
        String parsed = new Scanner("word").next();
        System.out.println(typed == parsed);
    }

    static void methodReference() {
        List<String> words = new ArrayList<>();
        words.add(new String(new char[] {'q', 'w'}));
        words.replaceAll(String::intern);
        long count = 3;
        char letter = '\n';
        System.out.println(words.get(0) == "qw");
    }

    public static void main(String[] args) {
        switch (args[0]) {
            case "folded" -> folded();
            case "notFolded" -> notFolded();
            case "receiver" -> receiver();
            case "parameters" -> parameters();
            case "repeats" -> repeats();
            case "branches" -> branches(true);
            case "names" -> names(1);
            case "scanners" -> scanners();
            case "methodReference" -> methodReference();
            default -> System.out.println(args[0] == "argument");
        }
    }
}
