package java.util;

/** Marks the lists whose get takes constant time. */
public interface RandomAccess {}
