package cpool.format;

import cpool.Rules;
import java.util.Locale;

/** How a locale writes numbers, for the locales recorded from the JDKs. */
public final class Separators {
    private static final Separators POINT = new Separators('.', ',');

    public final char decimal;
    public final char grouping;

    private Separators(char decimal, char grouping) {
        this.decimal = decimal;
        this.grouping = grouping;
    }

    public static Separators of(Locale locale) {
        if (locale == null || locale == Locale.US) {
            return POINT;
        }
        return switch (locale.toString()) {
            case "", "en", "en_US", "en_GB", "en_CA", "ja", "ja_JP", "ko", "ko_KR", "zh", "zh_CN",
                    "zh_TW" -> POINT;
            case "de", "de_DE", "it", "it_IT", "tr", "tr_TR", "pt_BR" -> new Separators(',', '.');
            case "fr", "fr_FR" ->
                    new Separators(',', Rules.holds("FRENCH_GROUPS_BY_NARROW_SPACE") ? '\u202f' : '\u00a0');
            default -> throw Rules.unsupported("numbers in the locale " + locale);
        };
    }
}
