package java.math;

/** In the order of BigDecimal's older constants, such as ROUND_HALF_UP. */
public enum RoundingMode {
    UP, DOWN, CEILING, FLOOR, HALF_UP, HALF_DOWN, HALF_EVEN, UNNECESSARY
}
