import java.util.*;

/** Every common way to an empty string, against the literal. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Exception {
        String e = "";
        print(new String() == e);
        print(new String().intern() == e);
        print("a".substring(1) == e);
        print(" ".trim() == e);
        print("a".replace("a", "") == e);
        print("a,".split(",", -1)[1] == e);
        print(new StringBuilder().toString() == e);
        print(String.valueOf(new char[0]) == e);
        print(e + e == e);
        print(""
                        + ""
                == e);
        print(e.concat(e) == e);
        print(e.toUpperCase() == e);
        print(String.join(",") == e);
        print(new StringJoiner(",").toString() == e);
        print(new java.io.StringWriter().toString() == e);
        print("a".replaceAll(".", "") == e);
        print(String.format("") == e);
        print(new String(new byte[0]) == e);
        print(e.split(",")[0] == e);
        print(Locale.ROOT.toString() == e);
        print(new java.io.ByteArrayOutputStream().toString() == e);
    }
}
