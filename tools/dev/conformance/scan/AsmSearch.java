import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Prints, as JSON arrays, what ASM finds in jars: strings, their uses, and uses of members. */
public final class AsmSearch {
    private static final int STRING_TAG = 8;
    private static final PrintWriter OUT = new PrintWriter(System.out, false, StandardCharsets.UTF_8);

    private final String source;
    private String member = "";
    private int line = -1;

    private AsmSearch(String source) {
        this.source = source;
    }

    public static void main(String[] jars) throws IOException {
        for (String jar : jars) {
            try (ZipFile zip = new ZipFile(jar)) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (entry.getName().endsWith(".class")) {
                        try (InputStream bytes = zip.getInputStream(entry)) {
                            new AsmSearch(jar + "!/" + entry.getName()).search(new ClassReader(bytes));
                        }
                    }
                }
            }
        }
        OUT.flush();
    }

    private void search(ClassReader reader) {
        char[] scratch = new char[reader.getMaxStringLength()];
        for (int index = 1; index < reader.getItemCount(); index++) {
            if (reader.getItem(index) > 0 && reader.readByte(reader.getItem(index) - 1) == STRING_TAG) {
                print("string", (String) reader.readConst(index, scratch));
            }
        }
        ClassNode node = new ClassNode();
        reader.accept(node, ClassReader.SKIP_FRAMES);
        annotationValue(node.visibleAnnotations);
        annotationValue(node.invisibleAnnotations);
        for (FieldNode field : node.fields) {
            member = field.name + ":" + field.desc;
            constant(field.value, new ArrayList<>());
            annotationValue(field.visibleAnnotations);
            annotationValue(field.invisibleAnnotations);
        }
        node.methods.forEach(this::method);
    }

    private void method(MethodNode method) {
        member = method.name + ":" + method.desc;
        line = -1;
        annotationValue(method.visibleAnnotations);
        annotationValue(method.invisibleAnnotations);
        annotationValue(method.visibleParameterAnnotations);
        annotationValue(method.invisibleParameterAnnotations);
        annotationValue(method.annotationDefault);
        // As in HotSpot's stack traces: of several lines at one place, the first is for the
        // instruction there, and the last for those that follow.
        int lastLine = -1;
        boolean isFirstLine = true;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                line = isFirstLine ? number.line : line;
                lastLine = number.line;
                isFirstLine = false;
            } else if (instruction instanceof LdcInsnNode load) {
                constant(load.cst, new ArrayList<>());
            } else if (instruction instanceof InvokeDynamicInsnNode call) {
                List<Object> seen = new ArrayList<>();
                constant(call.bsm, seen);
                for (Object argument : call.bsmArgs) {
                    constant(argument, seen);
                }
            } else if (instruction instanceof MethodInsnNode call) {
                reference(call.owner, call.name, call.desc);
            } else if (instruction instanceof FieldInsnNode access) {
                reference(access.owner, access.name, access.desc);
            }
            if (instruction.getOpcode() >= 0) {
                line = lastLine;
                isFirstLine = true;
            }
        }
    }

    private void constant(Object value, List<Object> seen) {
        if (seen.contains(value)) {
            return;
        }
        seen.add(value);
        if (value instanceof String text) {
            print("use", text);
        } else if (value instanceof Handle handle) {
            reference(handle.getOwner(), handle.getName(), handle.getDesc());
        } else if (value instanceof ConstantDynamic dynamic) {
            constant(dynamic.getBootstrapMethod(), seen);
            for (int i = 0; i < dynamic.getBootstrapMethodArgumentCount(); i++) {
                constant(dynamic.getBootstrapMethodArgument(i), seen);
            }
        }
    }

    private void annotationValue(Object value) {
        if (value instanceof String text) {
            print("annotation", text);
        } else if (value instanceof List<?> values) {
            values.forEach(this::annotationValue);
        } else if (value instanceof List<?>[] parameters) {
            for (List<?> annotations : parameters) {
                annotationValue(annotations);
            }
        } else if (value instanceof AnnotationNode annotation && annotation.values != null) {
            for (int i = 1; i < annotation.values.size(); i += 2) {
                annotationValue(annotation.values.get(i));
            }
        }
    }

    private void reference(String owner, String name, String descriptor) {
        print("ref", owner + "." + name + ":" + descriptor);
    }

    private void print(String kind, String value) {
        OUT.println("[" + String.join(",", quote(kind), quote(source), quote(value), quote(member)) + "," + line + "]");
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char unit : text.toCharArray()) {
            if (unit < ' ' || unit > '~' || unit == '"' || unit == '\\') {
                quoted.append("\\u").append(Integer.toHexString(0x10000 | unit), 1, 5);
            } else {
                quoted.append(unit);
            }
        }
        return quoted.append('"').toString();
    }
}
