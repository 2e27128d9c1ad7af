package lib;

public class Api {
    public static final String VERSION = "1.0";
    public static final int TIMEOUT = 30;
    public static final char MARK = '#';

    public static String address(String host) {
        return "https://" + host + '/' + "api";
    }

    public static void send(String text) {
        System.out.println(text);
    }
}
