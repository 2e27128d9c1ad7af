package cpool;

/** Marks a view that shares its code with the serializable wrappers, but is not one itself. */
public interface NotSerializable {}
