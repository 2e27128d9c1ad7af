/** What parseInt and Double.valueOf accept, and what they say otherwise. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Exception {
        for (String s : new String[] {"12", "+12", " 12", "1e3", "0x10", "", "2147483648", "١٢"}) {
            try {
                print(Integer.parseInt(s));
            } catch (NumberFormatException e) {
                print(e.getMessage());
            }
            try {
                print(Double.valueOf(s));
            } catch (NumberFormatException e) {
                print(e);
            }
        }
        print(Integer.MAX_VALUE + 1 + " " + Long.toBinaryString(-1L).length() + " " + (0.1 + 0.2) + " " + 1e21 + " "
                + 100f / 3 + " " + Double.MIN_VALUE);
    }
}
