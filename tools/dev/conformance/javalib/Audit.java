import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.reflect.AccessFlag;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Compares the Java library with the JDK that runs this program, to find what javac lets pass. Each
 * finding must stand in the file of accepted ones, and each line there must still be found.
 *
 * <p>usage: java Audit.java JAR ACCEPTED
 */
public class Audit {
    /** The classes under some folders. */
    record Library(List<Path> roots, Map<String, Optional<ClassModel>> parsed) {
        Optional<ClassModel> find(String name) {
            return parsed.computeIfAbsent(name, _ -> {
                for (Path root : roots) {
                    try {
                        return Optional.of(ClassFile.of().parse(root.resolve(name + ".class")));
                    } catch (IOException absent) {
                        continue;
                    }
                }
                return Optional.empty();
            });
        }

        /** The class, its superclasses and then their interfaces: the order of resolution. */
        List<ClassModel> ancestry(String name) {
            List<ClassModel> line = new ArrayList<>();
            for (Optional<ClassModel> at = find(name); at.isPresent(); ) {
                line.add(at.get());
                at = at.get().superclass().flatMap(parent -> find(parent.asInternalName()));
            }
            for (int i = 0; i < line.size(); i++) {
                line.get(i).interfaces().forEach(each -> find(each.asInternalName()).ifPresent(line::add));
            }
            return line;
        }

        Set<String> supertypes(String name) {
            return new LinkedHashSet<>(ancestry(name).stream().map(Audit::nameOf).toList());
        }

        Optional<ClassModel> owner(String name, String member) {
            return ancestry(name).stream().filter(model -> membersOf(model).anyMatch(member::equals)).findFirst();
        }

        boolean publishes(String name) {
            return find(name).filter(model -> model.flags().has(AccessFlag.PUBLIC)).isPresent();
        }
    }

    final Library ours;
    final Library jdk;
    final Set<String> findings = new TreeSet<>();

    Audit(Path jar) throws IOException {
        ours = new Library(List.of(FileSystems.newFileSystem(jar).getPath("/")), new HashMap<>());
        Path base = Path.of(URI.create("jrt:/java.base"));
        jdk = new Library(List.of(base, base.resolveSibling("java.management")), new HashMap<>());
    }

    static String nameOf(ClassModel model) {
        return model.thisClass().asInternalName();
    }

    static String signatureOf(MethodModel method) {
        return method.methodName() + ":" + method.methodType();
    }

    static Stream<String> membersOf(ClassModel model) {
        return Stream.concat(
                model.methods().stream().map(Audit::signatureOf),
                model.fields().stream().map(field -> field.fieldName() + ":" + field.fieldType()));
    }

    /** javac takes a class that we lack from the JDK. The interpreter itself plays the bootstraps. */
    void findMissing(ClassModel model) {
        for (PoolEntry entry : model.constantPool()) {
            if (entry instanceof ClassEntry type) {
                String name = type.asInternalName().replaceAll("^\\[+L|;$", "");
                if (!name.matches("\\[.*|java/lang/(invoke|runtime)/.*") && ours.find(name).isEmpty()) {
                    findings.add("missing " + name);
                }
            } else if (entry instanceof MemberRefEntry reference) {
                String owner = reference.owner().asInternalName();
                String member = reference.name() + ":" + reference.type();
                if (ours.find(owner).isPresent() && ours.owner(owner, member).isEmpty()) {
                    findings.add("missing " + owner + "." + member);
                }
            }
        }
    }

    /** A method that we lack altogether ends the run. One that we merely inherit would answer. */
    void findInherited(String name) {
        for (ClassModel real : jdk.ancestry(name)) {
            for (MethodModel method : real.methods()) {
                int flags = method.flags().flagsMask();
                boolean visible = (flags & (ClassFile.ACC_PUBLIC | ClassFile.ACC_PROTECTED)) != 0;
                boolean overrides = (flags & (ClassFile.ACC_ABSTRACT | ClassFile.ACC_BRIDGE)) == 0;
                if (visible && overrides && !method.methodName().equalsString("<init>")) {
                    ours.owner(name, signatureOf(method))
                            .map(Audit::nameOf)
                            .filter(owner -> !owner.equals(nameOf(real)))
                            .filter(owner -> jdk.supertypes(nameOf(real)).contains(owner))
                            .ifPresent(_ -> findings.add("inherited " + nameOf(real) + "." + method.methodName()));
                }
            }
        }
    }

    /** What instanceof and casts would get wrong. */
    void findOtherSupertypes(String name) {
        Set<String> own = ours.supertypes(name);
        Set<String> real = jdk.supertypes(name);
        Stream.concat(own.stream(), real.stream())
                .filter(type -> own.contains(type) != real.contains(type))
                .filter(type -> ours.publishes(type) && jdk.publishes(type))
                .forEach(type -> findings.add("supertype " + name + "." + type));
    }

    void examine(ClassModel model) {
        String name = nameOf(model);
        boolean claimsName =
                model.interfaces().stream().anyMatch(each -> each.name().equalsString("cpool/NamedAsInJdk"));
        findMissing(model);
        if (claimsName || (name.startsWith("java/") && ours.publishes(name))) {
            if (jdk.find(name).isEmpty()) {
                findings.add("invented " + name);
            }
            findInherited(name);
            findOtherSupertypes(name);
        }
    }

    /** A line is a kind and a class, and then the members of that class, if any. */
    static Set<String> readAccepted(Path file) throws IOException {
        Set<String> accepted = new TreeSet<>();
        for (String line : Files.readString(file).replaceAll("#.*", "").replaceAll("\n +", " ").split("\n")) {
            String[] words = line.trim().split(" +");
            if (words.length == 2) {
                accepted.add(words[0] + " " + words[1]);
            }
            for (int i = 2; i < words.length; i++) {
                accepted.add(words[0] + " " + words[1] + "." + words[i]);
            }
        }
        return accepted;
    }

    public static void main(String[] args) throws IOException {
        Audit audit = new Audit(Path.of(args[0]));
        List<Path> files;
        try (Stream<Path> all = Files.walk(audit.ours.roots().getFirst())) {
            files = all.filter(Files::isRegularFile).toList();
        }
        for (Path file : files) {
            audit.examine(ClassFile.of().parse(file));
        }
        Set<String> accepted = readAccepted(Path.of(args[1]));
        audit.findings.stream().filter(each -> !accepted.contains(each)).forEach(System.out::println);
        accepted.stream()
                .filter(each -> !audit.findings.contains(each))
                .forEach(each -> System.out.println("stale: " + each));
        System.out.println(
                files.size() + " classes, " + audit.findings.size() + " findings, " + accepted.size() + " accepted");
        System.exit(audit.findings.equals(accepted) ? 0 : 1);
    }
}
