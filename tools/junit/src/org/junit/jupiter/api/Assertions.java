package org.junit.jupiter.api;

import cpool.junit.JupiterOverloads;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;

/** The assertions of JUnit 5. Those that come in many overloads are inherited. */
public class Assertions extends JupiterOverloads {
    public static <V> V fail() {
        return fail(null, null);
    }

    public static <V> V fail(String message) {
        return fail(message, null);
    }

    public static <V> V fail(Throwable cause) {
        return fail(null, cause);
    }

    public static <V> V fail(Supplier<String> message) {
        return fail(message.get(), null);
    }

    public static <V> V fail(String message, Throwable cause) {
        throw new AssertionFailedError(message, cause);
    }

    public static <T> T assertInstanceOf(Class<T> type, Object actual) {
        return assertInstanceOf(type, actual, null);
    }

    public static <T> T assertInstanceOf(Class<T> type, Object actual, String message) {
        if (type.isInstance(actual)) {
            return type.cast(actual);
        }
        throw failure(message, actual == null ? "Unexpected null value, " + contrast(type, null)
                : "Unexpected type, " + contrast(type, actual.getClass()), null);
    }

    public static <T extends Throwable> T assertThrows(Class<T> type, Executable code) {
        return assertThrows(type, code, (Supplier<String>) null);
    }

    public static <T extends Throwable> T assertThrows(Class<T> type, Executable code, String message) {
        return thrownBy(type, code, message);
    }

    public static <T extends Throwable> T assertThrows(Class<T> type, Executable code, Supplier<String> message) {
        return thrownBy(type, code, message);
    }

    private static <T extends Throwable> T thrownBy(Class<T> type, Executable code, Object message) {
        try {
            code.execute();
        } catch (Throwable thrown) {
            if (type.isInstance(thrown)) {
                return type.cast(thrown);
            }
            throw failure(message, "Unexpected exception type thrown, " + contrast(type, thrown.getClass()), thrown);
        }
        throw failure(message, "Expected " + nameOf(type) + " to be thrown, but nothing was thrown.", null);
    }

    public static void assertDoesNotThrow(Executable code) {
        assertDoesNotThrow(code, null);
    }

    public static void assertDoesNotThrow(Executable code, String message) {
        try {
            code.execute();
        } catch (Throwable thrown) {
            throw unexpected(message, thrown);
        }
    }

    public static <T> T assertDoesNotThrow(ThrowingSupplier<T> code) {
        return assertDoesNotThrow(code, null);
    }

    public static <T> T assertDoesNotThrow(ThrowingSupplier<T> code, String message) {
        try {
            return code.get();
        } catch (Throwable thrown) {
            throw unexpected(message, thrown);
        }
    }

    private static AssertionFailedError unexpected(String message, Throwable thrown) {
        String detail = isBlank(thrown.getMessage()) ? "" : ": " + thrown.getMessage();
        return failure(message, "Unexpected exception thrown: " + thrown.getClass().getName() + detail, thrown);
    }

    public static void assertAll(Executable... checks) {
        assertAll(null, checks);
    }

    public static void assertAll(String heading, Executable... checks) {
        List<Throwable> failures = new ArrayList<>();
        StringBuilder lines = new StringBuilder();
        for (Executable check : checks) {
            try {
                check.execute();
            } catch (Throwable thrown) {
                failures.add(thrown);
                lines.append("\n\t").append(thrown.getClass().getName()).append(": ")
                        .append(isBlank(thrown.getMessage()) ? "<no message>" : thrown.getMessage());
            }
        }
        if (failures.isEmpty()) {
            return;
        }
        MultipleFailuresError all = new MultipleFailuresError((isBlank(heading) ? "Multiple Failures" : heading.trim())
                + " (" + failures.size() + (failures.size() == 1 ? " failure)" : " failures)") + lines);
        for (Throwable failure : failures) {
            all.addSuppressed(failure);
        }
        throw all;
    }
}
