import java.util.Locale;

/** Random format strings, mostly with arguments that fit them. */
final class FormatTrials extends Trials {
    private static final Locale[] LOCALES = {Locale.US, Locale.US, Locale.GERMANY, Locale.FRANCE, null};
    private static final double[] EDGES = {
        0, -0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.MIN_VALUE,
        Double.MAX_VALUE, 0.5, 1.005, 9.995, 0.00009999995, 999999.5, 1e-4, 1e7, 0.05, 0.95,
    };

    @Override
    void trial() {
        StringBuilder format = new StringBuilder();
        Object[] arguments = new Object[1 + random.nextInt(2)];
        for (int i = 0; i < arguments.length; i++) {
            String conversion = pick("sSbBhHcCddxXofffeEgGaAn%".split(""));
            format.append(pick("", "|", "\u00e9")).append(specifier(conversion));
            arguments[i] = argument(oneIn(10) ? pick("s", "d", "f", "c") : conversion.toLowerCase());
        }
        Locale locale = LOCALES[random.nextInt(LOCALES.length)];
        show(format + " " + locale);
        attempt(() -> String.format(locale, format.toString(), arguments));
    }

    private String specifier(String conversion) {
        if (oneIn(30)) {
            return "%" + some(4, "1", "$", ".", "-", "<", "q", "%", " ", "s", "^");
        }
        boolean precise = "sbfeag".contains(conversion.toLowerCase()) ? !oneIn(3) : oneIn(20);
        return "%"
                + (oneIn(10) ? pick("1$", "2$", "3$", "<") : "")
                + (oneIn(2) ? some(2, "-", "#", "+", " ", "0", ",", "(") : "")
                + (oneIn(3) ? "" : 1 + random.nextInt(20))
                + (precise ? "." + random.nextInt(oneIn(4) ? 20 : 4) : "")
                + conversion;
    }

    private Object argument(String conversion) {
        if (oneIn(20)) {
            return null;
        }
        if ("dxo".contains(conversion)) {
            long bits = random.nextLong() >> random.nextInt(64);
            return new Object[] {bits, (int) bits, (short) bits, (byte) bits}[random.nextInt(4)];
        }
        if ("fega".contains(conversion)) {
            return floating();
        }
        if (conversion.equals("c")) {
            return new Object[] {'x', '\u00df', 0x1f600, -1, (byte) 65}[random.nextInt(5)];
        }
        return oneIn(5) ? (Object) oneIn(2) : some(6, "a", "Z", "\u00df", " ", "\ud83d\ude00");
    }

    /** Few digits and a modest size, since older JDKs add a digit to some other numbers. */
    private Object floating() {
        if (oneIn(5)) {
            return EDGES[random.nextInt(EDGES.length)];
        }
        String digits = pick("", "-") + some(4, "0", "1", "4", "5", "9", "9") + random.nextInt(10);
        double value = Double.parseDouble(digits + "e" + (random.nextInt(20) - 12));
        return oneIn(8) ? (Object) (float) value : (Object) value;
    }
}
