/** Compares once, and then never ends, in the way that its argument names. */
public class Endless {
    public static void main(String[] args) throws Exception {
        String way = args[0].intern();
        System.out.println(way == "spin");
        while (true) {
            switch (way) {
                case "sleep" -> Thread.sleep(60_000);
                case "read" -> System.in.read();
                case "print" -> System.out.println();
                default -> { }
            }
        }
    }
}
