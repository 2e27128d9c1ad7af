package java.lang;

import cpool.Rules;
import java.util.HashMap;

/** The properties that a program has set, over those that every JDK of its release has. */
final class SystemProperties {
    private static final int LAST_WITH_PREFIX = 8;
    private static final int CLASS_VERSION_OFFSET = 44;

    /** The JDK takes this one for itself before main. */
    private static final String HIDDEN = "java.lang.Integer.IntegerCache.high";

    /** Null stands for a property that was cleared. */
    private static HashMap<String, String> values;

    private SystemProperties() {}

    static String lineSeparator() {
        return "\n";
    }

    static String get(String key) {
        if (key == null) {
            throw new NullPointerException("key can't be null");
        }
        if (key.isEmpty()) {
            throw new IllegalArgumentException("key can't be empty");
        }
        if (values == null) {
            values = new HashMap<>();
        }
        if (!values.containsKey(key)) {
            String given = given(key);
            values.put(key, key.equals(HIDDEN) ? null : given != null ? given : initial(key));
        }
        return values.get(key);
    }

    static String replace(String key, String value) {
        String earlier = get(key);
        values.put(key, value);
        return earlier;
    }

    private static String initial(String key) {
        int release = release();
        return switch (key) {
            case "line.separator" -> lineSeparator();
            case "file.separator" -> new String("/");
            case "path.separator" -> new String(":");
            case "file.encoding" -> new String("UTF-8");
            case "user.language" -> new String("en");
            case "user.country" -> new String("US");
            case "java.version", "java.runtime.version" -> version(release);
            case "java.vm.version" -> release > LAST_WITH_PREFIX ? version(release)
                    : release == LAST_WITH_PREFIX ? "25." + update(release) : absent(key);
            case "java.specification.version", "java.vm.specification.version" ->
                (release > LAST_WITH_PREFIX ? "" : "1.") + release;
            case "java.class.version" -> release + CLASS_VERSION_OFFSET + ".0";
            case "java.vendor", "java.vm.name", "java.vm.vendor" -> new String("cpool");
            default -> absent(key);
        };
    }

    private static String version(int release) {
        return (release > LAST_WITH_PREFIX ? release + ".0." : "1." + release + ".0_") + update(release);
    }

    /** That of the JDK whose behaviour was recorded; for the models of 6 and 7, the last public one. */
    static int update(int release) {
        return switch (release) {
            case 6 -> 45;
            case 7 -> 80;
            case 8 -> 472;
            case 11 -> 30;
            case 17 -> 18;
            case 21 -> 10;
            case 25 -> 2;
            default -> throw Rules.unsupported("the full version of Java " + release);
        };
    }

    /** Null, unless a JDK might have set it. */
    private static String absent(String key) {
        return switch (key.substring(0, key.indexOf('.') + 1)) {
            case "java.", "jdk.", "sun.", "os.", "user.", "file.", "native.", "stdin.", "stdout.",
                    "stderr.", "awt." -> throw Rules.unsupported("the system property " + key);
            default -> null;
        };
    }

    /** The value after -D, or null. */
    private static native String given(String key);

    static native int release();
}
