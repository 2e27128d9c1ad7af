import java.nio.file.Files;
import java.nio.file.Path;

/** Prints each float or double of a file, given as bits in hexadecimal, with this JVM's text for it. */
public class Floats {
    public static void main(String[] args) throws Exception {
        for (String line : Files.readAllLines(Path.of(args[0]))) {
            String bits = line.split(" ")[0];
            System.out.println(bits + " " + (bits.length() == 8
                    ? Float.toString(Float.intBitsToFloat(Integer.parseUnsignedInt(bits, 16)))
                    : Double.toString(Double.longBitsToDouble(Long.parseUnsignedLong(bits, 16)))));
        }
    }
}
