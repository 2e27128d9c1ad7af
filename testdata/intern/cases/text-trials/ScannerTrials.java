import java.util.Locale;
import java.util.Scanner;
import java.util.StringTokenizer;

/** Random calls on a Scanner and a StringTokenizer over random input. */
final class ScannerTrials extends Trials {
    @Override
    void trial() {
        StringBuilder input = new StringBuilder();
        for (int count = random.nextInt(8); count > 0; count--) {
            input.append(token()).append(
                    pick(" ", " ", "\n", "\n", "\r\n", "\r", "\t ", ",", ", ", "\n\n", "\u2028", ""));
        }
        show(input);
        // Sometimes the input straddles the end of the Scanner's first buffer.
        int filler = oneIn(4) ? 1010 + random.nextInt(15) : 0;
        Scanner scanner = new Scanner(new String(new char[filler]).replace('\0', '#') + input);
        scanner.skip("#{" + filler + "}");
        for (int i = 0; i < 12; i++) {
            int action = random.nextInt(22);
            show("@" + action);
            attempt(() -> act(scanner, action));
        }
        StringTokenizer tokens = new StringTokenizer(input.toString(), pick(" \n", ",", "", "1a"), oneIn(3));
        for (int i = 0; i < 4; i++) {
            attempt(() -> oneIn(2) ? tokens.countTokens() + " " + tokens.hasMoreTokens() : tokens.nextToken());
        }
    }

    private String token() {
        return oneIn(2) ? some(4, "1", "0", "234", "99999", "-", "+", ".", ",", "e", "f")
                        : pick("abc", "7", "-12", "3.5", "1,234", "1,234.5", "true", "FALSE", "NaN", "-Infinity",
                                "0x1.8p1", "\u00e9");
    }

    private String pattern() {
        String pattern = pick(",", "\\s*,\\s*", "\\n", "\\R", "", "\\s*", "[a-z]+", "\\d+", "\\Z", "(\\d)(.)", ".",
                "\\b", ".*", "\\d+$");
        show(pattern);
        return pattern;
    }

    private String findInLine(Scanner scanner) {
        String found = scanner.findInLine(pattern());
        return found == null || found.isEmpty() ? found : scanner.match().group(scanner.match().groupCount());
    }

    private Object act(Scanner scanner, int action) {
        switch (action) {
            case 0: return scanner.hasNext();
            case 1: case 2: return scanner.next();
            case 3: return scanner.hasNextLine();
            case 4: case 5: return scanner.nextLine();
            case 6: return scanner.hasNextInt();
            case 7: case 8: return scanner.nextInt();
            case 9: return scanner.hasNextDouble();
            case 10: return scanner.nextDouble();
            case 11: return oneIn(2) ? scanner.hasNextBoolean() : scanner.nextBoolean();
            case 12: return oneIn(2) ? scanner.nextLong(oneIn(2) ? 16 : 2) : scanner.nextByte();
            case 13: return scanner.useDelimiter(pattern()).delimiter();
            case 14: return scanner.hasNext(pattern());
            case 15: return scanner.next(pattern());
            case 16: return findInLine(scanner);
            case 17: return scanner.findWithinHorizon(pattern(), random.nextInt(4));
            case 18: return scanner.skip(pattern()).radix();
            case 19: return scanner.useLocale(oneIn(2) ? Locale.US : Locale.GERMANY).locale();
            case 20: return scanner.hasNextLong() + " " + scanner.hasNextShort();
            default: return scanner.hasNextFloat();
        }
    }
}
