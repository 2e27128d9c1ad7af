public class Main {
    public static void main(String[] args) {
        int count = 123456789;
        float widened = count;
        System.out.println(widened);
        System.out.println((float) Integer.MAX_VALUE);
        float salary = 1234567890;
        System.out.println("salary " + salary);
        System.out.println(Float.MIN_NORMAL);
        System.out.println(1e23);
        System.out.println(Math.pow(2, 60));
        System.out.println(Double.MIN_VALUE * 2 + " " + 1.23994112E27 + " " + 2.2E-44f);
        System.out.println(new StringBuilder().append(widened).insert(0, 2e23));
        System.out.printf("%.0f %.16e %.17g %s%n", 2e23, 1e23, 0x1p60, salary);
    }
}
