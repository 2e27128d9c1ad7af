import java.util.BitSet;

/** With no argument, writes this JVM's identifier characters. With "-", prints those that the input lacks. */
public class NewerLetters {
    private static final int WIDTH = 100;

    public static void main(String[] args) throws Exception {
        BitSet letters = new BitSet();
        for (int c = 0; c <= Character.MAX_CODE_POINT; c++) {
            letters.set(c, Character.isJavaIdentifierPart(c));
        }
        if (args.length == 0) {
            System.out.write(letters.toByteArray());
            System.out.flush();
            return;
        }
        letters.andNot(BitSet.valueOf(System.in.readAllBytes()));
        System.out.println("# Code points that Character.isJavaIdentifierPart accepts in JDK 25 but not in JDK 17.");
        String line = "";
        for (int first = letters.nextSetBit(0); first >= 0; first = letters.nextSetBit(letters.nextClearBit(first))) {
            String range = String.format("%04X-%04X", first, letters.nextClearBit(first) - 1);
            if (line.length() + range.length() > WIDTH) {
                System.out.println(line.strip());
                line = "";
            }
            line += range + " ";
        }
        System.out.println(line.strip());
    }
}
