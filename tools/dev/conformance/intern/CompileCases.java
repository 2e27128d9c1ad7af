import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles many programs in one JVM. Each has its own Main, so one javac command cannot do it.
 * Reads "NAME tab OUTPUT tab SOURCE..." lines, and prints "NAME tab ERROR" for each failure.
 * The arguments are further options for javac.
 */
public class CompileCases {
    public static void main(String[] args) throws IOException {
        List<String> options = new ArrayList<>(Arrays.asList("-encoding", "UTF-8", "-g", "-proc:none"));
        options.addAll(Arrays.asList(args));
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        files.setLocation(StandardLocation.CLASS_PATH, Collections.<File>emptyList());
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            List<String> job = Arrays.asList(line.split("\t"));
            files.setLocation(StandardLocation.CLASS_OUTPUT, Collections.singleton(new File(job.get(1))));
            DiagnosticCollector<JavaFileObject> log = new DiagnosticCollector<>();
            List<String> sources = job.subList(2, job.size());
            javac.getTask(null, files, log, options, null, files.getJavaFileObjectsFromStrings(sources)).call();
            printFirstError(job.get(0), log);
        }
    }

    private static void printFirstError(String name, DiagnosticCollector<JavaFileObject> log) {
        for (Diagnostic<?> diagnostic : log.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                String message = diagnostic.getMessage(Locale.ROOT).replaceAll("\\s+", " ");
                System.out.println(name + "\tline " + diagnostic.getLineNumber() + ": " + message);
                return;
            }
        }
    }
}
