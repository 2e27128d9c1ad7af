import java.math.BigDecimal;
import java.math.BigInteger;

public class Main {
    public static void main(String[] args) {
        BigInteger three = new BigInteger("3");
        System.out.println("BIG_POWER_SKIPS_THE_CACHE " + (three.pow(1) == three));
        System.out.println("DECIMAL_OF_DOUBLE_USES_THE_CACHE " + (BigDecimal.valueOf(0.0) == BigDecimal.valueOf(0.0)));
        try {
            new BigDecimal("x");
        } catch (NumberFormatException bad) {
            System.out.println("BAD_DECIMAL_HAS_A_MESSAGE " + (bad.getMessage() != null));
        }
    }
}
