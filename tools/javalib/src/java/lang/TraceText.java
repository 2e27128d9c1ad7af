package java.lang;

/** What {@code printStackTrace} prints. */
final class TraceText {
    private final StringBuilder text = new StringBuilder();

    /** On stderr, a trace that differs from the JDK's is better than none. */
    private final boolean isDiagnostic;

    private Shown shown;

    /** A list of the throwables printed so far, to notice a cycle. */
    private static final class Shown {
        Throwable thrown;
        Shown earlier;
    }

    TraceText(Throwable thrown, boolean isDiagnostic) {
        this.isDiagnostic = isDiagnostic;
        addChain(thrown, "", "", new StackTraceElement[0]);
    }

    @Override
    public String toString() {
        return text.toString();
    }

    /** Adds a throwable, then its causes, each without the frames that the one before has. */
    private void addChain(Throwable thrown, String indent, String label, StackTraceElement[] outer) {
        for (; thrown != null; thrown = thrown.getCause(), label = "Caused by: ") {
            if (!markShown(thrown)) {
                addLine(indent, label + "[CIRCULAR REFERENCE: " + headline(thrown) + "]");
                return;
            }
            StackTraceElement[] frames = thrown.frames(isDiagnostic);
            int shared = countShared(frames, outer);
            addLine(indent, label + headline(thrown));
            for (int i = 0; i < frames.length - shared; i++) {
                if (!frames[i].getClassName().startsWith("cpool.junit.")) {
                    addLine(indent, "\tat " + frames[i]);
                }
            }
            if (shared > 0) {
                addLine(indent, "\t... " + shared + " more");
            }
            for (Throwable suppressed : thrown.getSuppressed()) {
                addChain(suppressed, indent + "\t", "Suppressed: ", frames);
            }
            outer = frames;
        }
    }

    private String headline(Throwable thrown) {
        boolean omits = isDiagnostic && thrown.lacksKnownMessage();
        return omits ? thrown.inOwnWords() : thrown.toString();
    }

    private void addLine(String indent, String line) {
        text.append(indent).append(line).append('\n');
    }

    /** False if it was shown before. */
    private boolean markShown(Throwable thrown) {
        for (Shown link = shown; link != null; link = link.earlier) {
            if (link.thrown == thrown) {
                return false;
            }
        }
        Shown latest = new Shown();
        latest.thrown = thrown;
        latest.earlier = shown;
        shown = latest;
        return true;
    }

    private static int countShared(StackTraceElement[] inner, StackTraceElement[] outer) {
        int count = 0;
        while (count < Math.min(inner.length, outer.length)
                && inner[inner.length - 1 - count].equals(outer[outer.length - 1 - count])) {
            count++;
        }
        return count;
    }
}
