package java.io;

/** A marker only: there are no object streams here. */
public interface Serializable {}
