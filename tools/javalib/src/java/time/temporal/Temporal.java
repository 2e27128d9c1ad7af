package java.time.temporal;

/** Only the parameter type of Duration.between. */
public interface Temporal {}
