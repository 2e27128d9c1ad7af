import java.math.*;
import java.util.*;
import java.util.function.*;

/** == against equals and compareTo. Then seeded operations, each with its value and which object it returns. */
public class Main {
    static final Random random = new Random(1);
    static final String[] EDGES = {"9223372036854775807", "9223372036854775808", "999999999", "1000000000", "4294967296"};

    static void lesson() {
        BigDecimal one = new BigDecimal("1.0"), other = new BigDecimal("1.00");
        System.out.println((one == other) + " " + one.equals(other) + " " + one.compareTo(other));
        System.out.println(new HashSet<>(Arrays.asList(one, other)) + " " + new TreeSet<>(Arrays.asList(one, other)));
        System.out.println((BigDecimal.valueOf(10) == BigDecimal.TEN) + " " + (BigDecimal.valueOf(11) == BigDecimal.valueOf(11)));
        System.out.println((BigInteger.valueOf(16) == BigInteger.valueOf(16)) + " " + (BigInteger.valueOf(17) == BigInteger.valueOf(17)));
        System.out.println((one.toString() == one.toString()) + " " + (one.toPlainString() == one.toPlainString()));
        System.out.println((BigInteger.ZERO.toString() == "0") + " " + (BigDecimal.ZERO.toString() == "0"));
        System.out.println(new BigDecimal(0.1) + " " + BigDecimal.valueOf(0.1) + " " + new BigDecimal("100").stripTrailingZeros());
        System.out.println(new BigDecimal("2.345").setScale(2, BigDecimal.ROUND_HALF_UP) + " " + BigInteger.valueOf(2).pow(100));
    }

    static String digits() {
        int kind = random.nextInt(8);
        StringBuilder text = new StringBuilder(random.nextInt(3) == 0 ? "-" : "");
        if (kind < 5) {
            return text.append(kind == 0 ? EDGES[random.nextInt(EDGES.length)] : random.nextInt(kind * kind * 2)).toString();
        }
        String alphabet = kind == 5 ? "0009991" : "0123456789";
        for (int i = random.nextInt(kind == 7 ? 12 : 45); i >= 0; i--) {
            text.append(alphabet.charAt(random.nextInt(alphabet.length())));
        }
        return text.toString();
    }

    static BigDecimal decimal() {
        int scale = random.nextBoolean() ? random.nextInt(3) : random.nextInt(30) - 8;
        switch (random.nextInt(6)) {
            case 0: return new BigDecimal(new BigInteger(digits()), scale);
            case 1: return BigDecimal.valueOf(new BigInteger(digits()).longValue(), scale);
            case 2: return new BigDecimal(digits() + "." + digits().replace("-", ""));
            default: return new BigDecimal(digits() + "e" + -scale);
        }
    }

    static String describe(Object value) {
        if (value instanceof BigInteger) {
            return value + (value == BigInteger.valueOf(((BigInteger) value).longValue()) ? " cached" : "");
        }
        if (value instanceof BigDecimal) {
            BigDecimal number = (BigDecimal) value;
            return value + (value == BigDecimal.valueOf(number.longValue(), number.scale()) ? " cached" : "");
        }
        return value + (value instanceof String && value == new String((String) value).intern() ? " literal" : "");
    }

    static void show(String name, Object a, Object b, Supplier<?>... operations) {
        StringJoiner line = new StringJoiner(" | ", name + " " + a + " " + b + ": ", "");
        for (Supplier<?> operation : operations) {
            try {
                Object result = operation.get();
                line.add(describe(result) + (result == a ? " left" : result == b ? " right" : ""));
            } catch (ArithmeticException | NumberFormatException thrown) {
                line.add(thrown.getMessage());
            }
        }
        System.out.println(line);
    }

    static void integers(BigInteger a, BigInteger b, int exponent) {
        show("integers", a, b, () -> a.add(b), () -> a.subtract(b), () -> a.multiply(b), () -> a.divide(b),
                () -> a.remainder(b), () -> a.mod(b), () -> a.pow(exponent), a::negate, a::abs, () -> a.min(b), () -> a.max(b),
                () -> a.compareTo(b), () -> a.equals(b), a::hashCode, a::intValue, a::longValue, a::doubleValue, a::floatValue,
                a::toString, () -> String.format("%d %(,030d", a, b), () -> String.format("%d", a));
    }

    static void decimals(BigDecimal a, BigDecimal b, int scale, RoundingMode mode) {
        BigDecimal divisor = b.signum() == 0 ? BigDecimal.ONE : b;
        show("decimals", a, b, () -> a.add(b), () -> a.subtract(b), () -> a.multiply(b), () -> a.divide(b),
                () -> a.multiply(b).divide(b), () -> a.divide(divisor, scale, mode), () -> a.divide(divisor, mode),
                () -> a.setScale(scale, mode), a::stripTrailingZeros, () -> a.pow(Math.abs(scale) % 4), a::negate, a::abs,
                () -> a.min(b), () -> a.max(b), () -> a.compareTo(b), () -> a.equals(b), a::hashCode, a::precision,
                a::intValue, a::longValue, a::doubleValue, a::floatValue, a::toPlainString, a::toString,
                () -> String.format("%f %(,030.2f %+.0f", divisor, divisor, divisor));
    }

    static void conversions(double real) {
        char[] text = (digits() + ".5").toCharArray();
        text[random.nextInt(text.length)] = "0+-., x\u0663".charAt(random.nextInt(8));
        String whole = new String(text, 0, text.length - 2);
        show("conversions", whole, real, () -> new BigDecimal(new String(text)), () -> new BigInteger(whole),
                () -> new BigDecimal(real), () -> BigDecimal.valueOf(real));
    }

    public static void main(String[] args) {
        lesson();
        for (int i = 0; i < 25; i++) {
            integers(new BigInteger(digits()), new BigInteger(digits()), random.nextInt(5));
            decimals(decimal(), decimal(), random.nextInt(24) - 4, RoundingMode.values()[random.nextInt(8)]);
            conversions(Double.parseDouble(digits()) / (1 << random.nextInt(5)));
        }
    }
}
