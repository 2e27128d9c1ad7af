package java.lang.reflect;

import cpool.Rules;

/** What fields, methods and constructors share: the check of access, and its waiver. */
public class AccessibleObject {
    final Declaration declared;
    private boolean isAccessible;

    AccessibleObject(Declaration declared) {
        this.declared = declared;
    }

    public void setAccessible(boolean waivesChecks) {
        if (waivesChecks) {
            declared.open();
        }
        isAccessible = waivesChecks;
    }

    public final boolean trySetAccessible() {
        try {
            setAccessible(true);
        } catch (InaccessibleObjectException refused) {
            return false;
        }
        return true;
    }

    public boolean isAccessible() {
        return isAccessible;
    }

    final boolean waivesChecks() {
        return isAccessible;
    }

    /** Checks the access and the receiver, and initializes the class, in the JDK's order. */
    final void prepareUse(Object receiver, boolean needsReceiver, int modifiers) throws IllegalAccessException {
        if (needsReceiver && receiver == null) {
            throw new NullPointerException(Rules.UNKNOWN_MESSAGE);
        }
        checkAccess(modifiers);
        Declaration.initialize(declared.owner);
        if (needsReceiver && !declared.owner.isInstance(receiver)) {
            throw new IllegalArgumentException(Rules.UNKNOWN_MESSAGE);
        }
    }

    final void checkAccess(int modifiers) throws IllegalAccessException {
        if (!isAccessible && !declared.callerHasAccess()) {
            throw refusal(modifiers);
        }
    }

    private IllegalAccessException refusal(int modifiers) {
        String caller = Declaration.caller().getName();
        String member = " access a member of class " + declared.owner.getName();
        String words = " with modifiers \"" + Modifier.toString(modifiers) + "\"";
        if (!Rules.holds("REFUSED_ACCESS_NAMES_THE_MODULE")) {
            return new IllegalAccessException("Class " + caller + " can not" + member + words);
        }
        String module = Declaration.isOfProgram(declared.owner) ? "" : " (in module java.base)";
        return new IllegalAccessException("class " + caller + " cannot" + member + module + words);
    }

    static String prefix(int modifiers) {
        return modifiers == 0 ? "" : Modifier.toString(modifiers) + " ";
    }
}
