import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.text.DecimalFormat;
import java.text.NumberFormat;

/** How measurements of interning read the heap, and print their figures. */
public class Main {
    public static void main(String[] args) {
        MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        System.out.println(0 <= heap.getUsed() && heap.getUsed() <= heap.getCommitted());
        System.out.println(NumberFormat.getInstance().format(1234567.8915));
        for (String pattern : "#,##0.00 #.## #.00 000.0# #,### #,#0.0".split(" ")) {
            NumberFormat format = new DecimalFormat(pattern);
            for (double number : new double[] {0, -0.0, -0.001, 0.125, 0.375, 1.005, 2.5, 2.675, 999.999, 1e9 / 7}) {
                System.out.print(format.format(number) + " ");
            }
            System.out.println(format.format(0) + " " + format.format(Long.MIN_VALUE));
        }
    }
}
