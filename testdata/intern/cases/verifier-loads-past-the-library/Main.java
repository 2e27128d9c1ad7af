import java.util.TimerTask;
import java.util.zip.Checksum;
import java.util.zip.CRC32;

/** The verifier loads a class that is passed as a class of the JDK, and not one passed as an interface. */
public class Main {
    static TimerTask asClass(Task task) {
        return task;
    }

    static Checksum asInterface(Sum sum) {
        return sum;
    }

    static Throwable asThrowable(java.sql.SQLTimeoutException failure) {
        return failure;
    }

    static boolean isInterned(String owner) {
        String built = new StringBuilder("constant of ").append(owner).toString();
        return built.intern() != built;
    }

    public static void main(String[] args) {
        System.out.println(isInterned("Task") + " " + isInterned("Chore") + " " + isInterned("Sum"));
    }
}

abstract class Chore extends TimerTask {
    static final String NAME = "constant of Chore";
}

abstract class Task extends Chore {
    static final String NAME = "constant of Task";
}

class Sum extends CRC32 {
    static final String NAME = "constant of Sum";
}
