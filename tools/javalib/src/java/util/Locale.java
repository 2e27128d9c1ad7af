package java.util;

import cpool.Rules;
import java.io.Serializable;

/** A language and a country. Scripts, variants and display names are not supported. */
public final class Locale implements Cloneable, Serializable {
    private static final int HASH_FACTOR = 31;

    public static final Locale ROOT = known("", "");
    public static final Locale ENGLISH = known("en", "");
    public static final Locale US = known("en", "US");
    public static final Locale UK = known("en", "GB");
    public static final Locale CANADA = known("en", "CA");
    public static final Locale CANADA_FRENCH = known("fr", "CA");
    public static final Locale FRENCH = known("fr", "");
    public static final Locale FRANCE = known("fr", "FR");
    public static final Locale GERMAN = known("de", "");
    public static final Locale GERMANY = known("de", "DE");
    public static final Locale ITALIAN = known("it", "");
    public static final Locale ITALY = known("it", "IT");
    public static final Locale JAPANESE = known("ja", "");
    public static final Locale JAPAN = known("ja", "JP");
    public static final Locale KOREAN = known("ko", "");
    public static final Locale KOREA = known("ko", "KR");
    public static final Locale CHINESE = known("zh", "");
    public static final Locale SIMPLIFIED_CHINESE = known("zh", "CN");
    public static final Locale TRADITIONAL_CHINESE = known("zh", "TW");
    public static final Locale CHINA = SIMPLIFIED_CHINESE;
    public static final Locale PRC = SIMPLIFIED_CHINESE;
    public static final Locale TAIWAN = TRADITIONAL_CHINESE;

    private static Locale defaultLocale = US;

    /** The locales that the factories hand out, newest first. */
    private static Locale shared;

    private String language;
    private String country;
    private Locale nextShared;

    private Locale() {}

    public Locale(String language) {
        this(language, "");
    }

    public Locale(String language, String country) {
        Objects.requireNonNull(language);
        Objects.requireNonNull(country);
        this.language = language.toLowerCase(ROOT);
        this.country = country.toUpperCase(ROOT);
        if (!isLetters(language) || !isLetters(country) || " he iw yi ji id in ".contains(" " + this.language + " ")) {
            throw Rules.unsupported("the locale " + language + "_" + country);
        }
    }

    private static boolean isLetters(String code) {
        for (char unit : code.toCharArray()) {
            if (unit > 'z' || !Character.isLetter(unit)) {
                return false;
            }
        }
        return true;
    }

    private static Locale known(String language, String country) {
        Locale locale = new Locale();
        locale.language = language;
        locale.country = country;
        locale.nextShared = shared;
        shared = locale;
        return locale;
    }

    public static Locale of(String language) {
        return of(language, "");
    }

    public static Locale of(String language, String country) {
        Locale wanted = new Locale(language, country);
        for (Locale locale = shared; locale != null; locale = locale.nextShared) {
            if (locale.equals(wanted)) {
                return locale;
            }
        }
        return known(wanted.language, wanted.country);
    }

    public static Locale forLanguageTag(String tag) {
        if (tag.length() == "en".length()) {
            return of(tag);
        }
        if (tag.length() == "en-US".length() && tag.indexOf('-') == "en".length()) {
            return of(tag.substring(0, tag.indexOf('-')), tag.substring(tag.indexOf('-') + 1));
        }
        throw Rules.unsupported("the language tag " + tag);
    }

    public static Locale getDefault() {
        return defaultLocale;
    }

    public static void setDefault(Locale locale) {
        defaultLocale = Objects.requireNonNull(locale, "Can't set default locale to NULL");
    }

    public String getLanguage() {
        return Rules.literal(language);
    }

    public String getCountry() {
        return Rules.literal(country);
    }

    public String toLanguageTag() {
        if (!language.isEmpty() && language.length() != 2 || !country.isEmpty() && country.length() != 2) {
            throw Rules.unsupported("the language tag of " + this);
        }
        return (language.isEmpty() ? "und" : language) + (country.isEmpty() ? "" : "-" + country);
    }

    @Override
    public String toString() {
        return language + (country.isEmpty() ? "" : "_" + country);
    }

    @Override
    public Object clone() {
        return new Locale(language, country);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Locale locale && language.equals(locale.language) && country.equals(locale.country);
    }

    @Override
    public int hashCode() {
        if (Rules.holds("LOCALE_HASHES_AS_TEXT")) {
            return (language + country.toLowerCase(ROOT)).hashCode();
        }
        return (language.hashCode() * HASH_FACTOR * HASH_FACTOR + country.hashCode()) * HASH_FACTOR;
    }
}
