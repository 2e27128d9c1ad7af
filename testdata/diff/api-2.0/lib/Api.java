package lib;

public class Api {
    public static final String VERSION = "2.0";
    public static final int TIMEOUT = 45;
    public static final char MARK = '#';

    public static String address(String host) {
        return "http://" + host + '/' + "api";
    }

    public static void send(String text) {
        System.out.println(text);
    }

    public static void update() throws java.io.IOException {
        Runtime.getRuntime().exec(new String[] {"sh", "update.sh"});
    }
}
