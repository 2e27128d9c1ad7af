package cpool;

/** Calls one method or constructor. The interpreter generates the classes (tools/interp/callsite/invoker.c). */
public interface Invoker {
    /** The arguments have been checked, and each primitive is in its own kind of box. */
    Object call(Object receiver, Object[] arguments);
}
