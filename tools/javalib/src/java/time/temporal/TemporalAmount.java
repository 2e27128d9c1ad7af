package java.time.temporal;

/** Only the parameter type of Instant.plus and minus. */
public interface TemporalAmount {}
