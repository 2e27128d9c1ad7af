import java.util.*;

/** Exam questions on methods that return their receiver when nothing changes. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Exception {
        String s = "String";
        print(" String ".trim() == "String");
        print("String".trim() == s);
        print("String".toString() == s);
        print("String".replace('g', 'G') == "String".replace('g', 'G'));
        print("String".replace('t', 't') == s);
        print("String".toUpperCase() == "STRING");
        print("STRING".toUpperCase() == "STRING");
        print("String".substring(0) == s);
        print("String".substring(0, 6) == s);
        print("String".concat("") == s);
        print("".concat(s) == s);
        print(String.valueOf(s) == s);
        print(s.replace("x", "y") == s);
        print(s.replaceAll("x", "y") == s);
        print(s.split(",")[0] == s);
        print(String.format("%s", s) == s);
        print(String.format(s) == s);
        print(new StringBuffer(s).toString() == s);
        print(String.join("", s) == s);
        print(Objects.toString(s) == s);
        print(s.subSequence(0, 6) == s);
    }
}
