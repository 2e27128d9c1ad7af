import java.io.*;
import java.util.*;

/** A value that is loaded is a new string. Then seeded files, and the order of their entries. */
public class Main {
    static final String[] PIECES = {
        "a", "b", "key", "x1", "é", "=", "=", ":", " ", " ", "\t", "\f", "\n", "\n", "\r\n", "\r", "#", "!", "\\\\", "\\n",
        "\\t", "\\ ", "\\=", "\\q", "\\u0041", "\\u20aC", "z\\\ny", "z\\\r\n  #", "z\\\r\r=", "z\\\n\t:", "\nk=v\n", "\\u00zz",
    };

    static void lesson() throws IOException {
        Properties loaded = new Properties();
        loaded.load(new StringReader("# settings\nmode = fast\nalso: fast\nempty\n"));
        String mode = loaded.getProperty("mode");
        System.out.println((mode == "fast") + " " + mode.equals("fast") + " " + (mode.intern() == "fast"));
        System.out.println((mode == loaded.getProperty("mode")) + " " + (mode == loaded.getProperty("also")));
        System.out.println(loaded.getProperty("empty") == "");
        Properties own = new Properties(loaded);
        System.out.println(own.setProperty("mode", "slow") + " " + (own.getProperty("mode") == "slow"));
        System.out.println(own.getProperty("also") + " " + own.get("also") + " " + (own.getProperty("no", "x") == "x"));
        own.put("also", 1);
        System.out.println(own.getProperty("also") + " " + own.stringPropertyNames() + " " + own.size());
        System.out.println((new Properties().toString() == "{}") + " " + (own.keySet() == own.keySet()));
        for (Runnable bad : Arrays.<Runnable>asList(() -> own.getProperty(null), () -> own.setProperty("a", null),
                () -> own.entrySet().add(null), () -> own.keySet().add("a"), () -> own.stringPropertyNames().clear())) {
            try {
                bad.run();
                System.out.println("allowed");
            } catch (RuntimeException thrown) {
                System.out.println(thrown.getClass());
            }
        }
    }

    static Properties trial(Random random, Properties defaults) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(120); i > 0; i--) {
            text.append(PIECES[random.nextInt(PIECES.length - (random.nextInt(20) == 0 ? 0 : 1))]);
        }
        Properties all = new Properties(defaults);
        try {
            if (random.nextBoolean()) {
                all.load(new StringReader(text.toString()));
            } else {
                all.load(new ByteArrayInputStream(text.toString().getBytes("UTF-8")));
            }
        } catch (IllegalArgumentException malformed) {
            System.out.println(malformed);
        }
        Properties copy = (Properties) all.clone();
        copy.putAll(Collections.singletonMap("new", "one"));
        copy.merge("k", "w", (old, added) -> old + "" + added);
        copy.remove("a");
        String seen = all + " " + all.stringPropertyNames() + Collections.list(all.propertyNames()) + all.values()
                + Collections.list(all.keys()) + copy + copy.equals(all) + all.hashCode() + all.contains("v")
                + all.containsValue("v") + all.getOrDefault("k", "none");
        System.out.println(all.size() + " " + seen.hashCode());
        return all;
    }

    public static void main(String[] args) throws IOException {
        lesson();
        Random random = new Random(1);
        for (int i = 0; i < 20; i++) {
            trial(random, trial(random, null));
        }
    }
}
