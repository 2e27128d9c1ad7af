import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Writes and compiles the generated half of Probe: for each type of the library that a program can
 * extend, a subclass that logs every method that the JDK lets it override.
 *
 * <p>usage: java WriteProbe.java JAR PROBE_SOURCES OUTPUT_FOLDER
 */
public class WriteProbe {
    /** The interfaces whose default methods call others. */
    static final String INTERFACES = "java.lang.(Iterable|CharSequence)|java.util.(Collection|List|Set|Deque|Map"
            + "|Iterator|Enumeration|(Sorted|Navigable)(Set|Map)|concurrent.ConcurrentMap)";

    /** What a skeleton leaves to its subclass, though not as abstract methods. */
    static final String OPTIONAL = "Abstract(Collection.add|List.(set|add|remove)|Map.put)";

    static final Set<String> NEVER_RETURN = Set.of("wait", "await", "join", "finalize");

    final Audit.Library ours;
    final StringBuilder source = new StringBuilder();
    final Map<String, Class<?>> views = new TreeMap<>();

    WriteProbe(Path jar) throws IOException {
        ours = new Audit(jar).ours;
    }

    static String internalName(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    static String signature(Executable member) {
        String descriptor = MethodType.methodType(void.class, member.getParameterTypes()).descriptorString();
        return (member instanceof Method ? member.getName() : "<init>") + descriptor.replace(")V", ")");
    }

    static boolean isVisible(Executable member) {
        int flags = member.getModifiers();
        return (Modifier.isPublic(flags) || Modifier.isProtected(flags)) && !Modifier.isStatic(flags);
    }

    static Method moreSpecific(Method first, Method second) {
        Class<?> result = first.getReturnType();
        boolean narrows = result != second.getReturnType() && result.isAssignableFrom(second.getReturnType());
        return narrows ? second : first;
    }

    static List<Method> methodsOf(Class<?> type) {
        List<Method> all = new ArrayList<>();
        for (Class<?> at = type; at != null && !at.isInterface(); at = at.getSuperclass()) {
            all.addAll(List.of(at.getDeclaredMethods()));
        }
        all.addAll(List.of(type.getMethods()));
        Map<String, Method> chosen = new TreeMap<>();
        all.stream()
                .filter(method -> isVisible(method) && !method.getName().equals("finalize"))
                .forEach(method -> chosen.merge(signature(method), method, WriteProbe::moreSpecific));
        return chosen.values().stream().filter(method -> !method.isBridge()).toList();
    }

    boolean weHave(Class<?> type, Executable member) {
        String wanted = signature(member).replace("(", ":(");
        return ours.ancestry(internalName(type)).stream()
                .limit(member instanceof Method ? Long.MAX_VALUE : 1)
                .flatMap(Audit::membersOf)
                .anyMatch(each -> each.startsWith(wanted));
    }

    List<Constructor<?>> constructorsOf(Class<?> type) {
        return Stream.of(type.getDeclaredConstructors())
                .filter(each -> isVisible(each) && weHave(type, each))
                .sorted(Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
                        .thenComparing(WriteProbe::signature))
                .toList();
    }

    /** Of the exceptions, those that add nothing to Throwable are left to it. */
    boolean isSubject(Class<?> type) {
        if (type.isInterface()) {
            return type.getName().matches(INTERFACES);
        }
        boolean addsNothing = Throwable.class.isAssignableFrom(type)
                && Stream.of(type.getDeclaredMethods()).noneMatch(WriteProbe::isVisible);
        boolean isForJavac = type == Enum.class || type == Record.class;
        return !Modifier.isFinal(type.getModifiers()) && !type.isSealed() && !addsNothing && !isForJavac
                && !constructorsOf(type).isEmpty();
    }

    static String eachParameter(Executable member, IntFunction<String> text) {
        return IntStream.range(0, member.getParameterCount()).mapToObj(text).collect(Collectors.joining(", "));
    }

    static String names(Executable member) {
        return eachParameter(member, i -> "a" + i);
    }

    static String heading(Executable member) {
        String thrown = Stream.of(member.getExceptionTypes()).map(Class::getName).collect(Collectors.joining(", "));
        return "(" + eachParameter(member, i -> member.getParameterTypes()[i].getCanonicalName() + " a" + i) + ")"
                + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    static String arguments(Executable member) {
        Class<?>[] types = member.getParameterTypes();
        return eachParameter(member, i -> "(%s) Samples.argument(\"%s\", %d)"
                .formatted(types[i].getCanonicalName(), types[i].getSimpleName(), i));
    }

    void writeOverride(Class<?> type, Method method) {
        String name = method.getName();
        boolean isOptional = (type.getSimpleName() + "." + name).matches(OPTIONAL)
                && (type != AbstractList.class || List.of(method.getParameterTypes()).contains(int.class));
        String target = Modifier.isAbstract(method.getModifiers()) || isOptional
                ? "((" + type.getCanonicalName() + ") Samples.backing)"
                : type.isInterface() ? type.getName() + ".super" : "super";
        source.append("""
                public %s %s%s {
                    Probe.enter("%s", new Object[] {%s});
                    try { %s%s.%2$s(%5$s); } finally { Probe.leave("%4$s"); }
                }
                """.formatted(method.getReturnType().getCanonicalName(), name, heading(method), signature(method),
                names(method), method.getReturnType() == void.class ? "" : "return ", target));
    }

    String viewOf(Executable member) {
        if (member instanceof Method method && method.getReturnType().isInterface()
                && method.getReturnType().getName().matches("java.util.\\w*(Collection|List|Set|Deque|Map|Iterator)")
                && ours.publishes(internalName(method.getReturnType()))) {
            views.put(method.getReturnType().getSimpleName(), method.getReturnType());
            return method.getReturnType().getSimpleName();
        }
        return "";
    }

    /** The class that makes each call, by its number, on a receiver of the named class. */
    void writeCalls(String className, Class<?> type, String receiver, List<? extends Executable> constructors) {
        List<Executable> members = new ArrayList<>(constructors);
        methodsOf(type).stream()
                .filter(method -> weHave(type, method) && !NEVER_RETURN.contains(method.getName()))
                .filter(each -> each.getDeclaringClass() != Object.class || !Modifier.isFinal(each.getModifiers()))
                .forEach(members::add);
        source.append("class %s extends Probe.Calls {\n%1$s() { super(\"%s\"".formatted(className, internalName(type)));
        members.forEach(each -> source.append(", \"%s\", \"%s\"".formatted(signature(each), viewOf(each))));
        source.append("); }\nObject make(int call, Object on) throws Throwable { switch (call) {\n");
        for (int i = 0; i < members.size(); i++) {
            Executable member = members.get(i);
            String call = member instanceof Method ? "((" + receiver + ") on)." + member.getName() : "new " + receiver;
            boolean isVoid = member instanceof Method method && method.getReturnType() == void.class;
            source.append((isVoid ? "case %d: %s(%s); return null;\n" : "case %d: return %s(%s);\n")
                    .formatted(i, call, arguments(member)));
        }
        source.append("default: throw new AssertionError(); } } }\n");
    }

    String writeSubject(Class<?> type, String name, String markers) {
        List<Constructor<?>> constructors =
                type.isInterface() ? List.of(Object.class.getConstructors()) : constructorsOf(type);
        source.append("class %s %s %s %s {\n"
                .formatted(name, type.isInterface() ? "implements" : "extends", type.getCanonicalName(), markers));
        constructors.forEach(
                each -> source.append("%s%s { super(%s); }\n".formatted(name, heading(each), names(each))));
        source.append("static boolean cpool$probesOverrides;\n");
        methodsOf(type).stream()
                .filter(method -> !Modifier.isFinal(method.getModifiers()))
                .forEach(method -> writeOverride(type, method));
        source.append("}\n");
        writeCalls(name + "Calls", type, name, constructors);
        return "new " + name + "Calls()";
    }

    List<Class<?>> subjects() throws IOException, ClassNotFoundException {
        List<Class<?>> subjects = new ArrayList<>();
        try (Stream<Path> files = Files.walk(ours.roots().getFirst().resolve("java"))) {
            for (Path file : files.sorted().toList()) {
                String name = file.toString().replaceAll("^/|\\.class$", "");
                if (ours.publishes(name) && WriteProbe.class.getResource("/" + name + ".class") != null) {
                    subjects.add(Class.forName(name.replace('/', '.')));
                }
            }
        }
        return subjects.stream().filter(this::isSubject).toList();
    }

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        WriteProbe writer = new WriteProbe(Path.of(args[0]));
        List<String> subjects = new ArrayList<>();
        writer.subjects().forEach(type -> subjects.add(writer.writeSubject(type, "My" + type.getSimpleName(), "")));
        subjects.add(writer.writeSubject(AbstractList.class, "MyIndexedList", "implements java.util.RandomAccess"));
        List<String> views = new ArrayList<>();
        for (Class<?> view : List.copyOf(writer.views.values())) {
            writer.writeCalls(view.getSimpleName() + "Calls", view, view.getName(), List.of());
            views.add("new " + view.getSimpleName() + "Calls()");
        }
        writer.source.append("""
                public class Generated { public static void main(String[] args) {
                    Probe.run(args, new Probe.Calls[] {%s}, new Probe.Calls[] {%s});
                } }
                """.formatted(String.join(", ", subjects), String.join(", ", views)));
        Path file = Files.writeString(Path.of(args[2], "Generated.java"), writer.source);
        // Not --release: one set of classes overrides the newest methods, and yet loads on 8.
        System.exit(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-source", "8", "-target", "8",
                "-nowarn", "-proc:none", "-sourcepath", args[1], "-d", args[2], file.toString()));
    }
}
