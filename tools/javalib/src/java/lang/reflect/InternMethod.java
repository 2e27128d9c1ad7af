package java.lang.reflect;

import cpool.Invoker;
import cpool.Startup;

/** String.intern, the one method of the JDK that reflection finds. */
final class InternMethod extends Declaration {
    static final InternMethod DECLARED = new InternMethod();

    private InternMethod() {
        super(String.class, "intern", Modifier.PUBLIC | Modifier.NATIVE, String.class);
        parameters = new Class<?>[0];
        exceptions = parameters;
    }

    @Override
    boolean callerHasAccess() {
        return true;
    }

    @Override
    Invoker invoker() {
        Startup.reach(String.class, "intern.invoke");
        return (receiver, arguments) -> ((String) receiver).intern();
    }
}
