package java.util;

import cpool.Rules;
import cpool.Startup;
import cpool.regex.Search;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Flow;
import java.util.stream.Stream;

/** Reads tokens, numbers and lines. ScannerInput finds them; ScannerNumbers judges their form. */
public final class Scanner implements Iterator<String>, Closeable {
    private static final int DECIMAL = 10;

    private final ScannerInput input;
    private Locale locale = Locale.getDefault();
    private int radix = DECIMAL;
    /** What hasNextInt or its kin last found, for nextInt to take. */
    private Object foreseen;
    private char foreseenType;
    private int foreseenRadix;
    /** Places in the input: where a value was last foreseen, and where the settings changed after that. */
    private long foreseenAt = -1;
    private long changedAt = -1;

    public Scanner(Readable source) {
        Startup.reachScanner();
        if (!(Objects.requireNonNull(source, "source") instanceof Reader reader)) {
            throw Rules.unsupported("scanning a Readable that is not a Reader");
        }
        input = new ScannerInput(reader);
    }

    public Scanner(String source) {
        this(new StringReader(source));
    }

    public Scanner(InputStream source) {
        this(new InputStreamReader(source));
    }

    public Scanner(InputStream source, String charsetName) {
        this(source, charset(charsetName));
    }

    public Scanner(InputStream source, Charset charset) {
        this(new InputStreamReader(Objects.requireNonNull(source, "source"), charset));
    }

    /** A File's malformed text ends the input, and a Path's is replaced. */
    public Scanner(File source) throws FileNotFoundException {
        this(Reader.strict(new FileInputStream(source), Charset.defaultCharset(), true));
    }

    public Scanner(File source, String charsetName) throws FileNotFoundException {
        this(source, charset(charsetName));
    }

    public Scanner(File source, Charset charset) throws FileNotFoundException {
        this(Reader.strict(new FileInputStream(source), charset, true));
    }

    public Scanner(Path source) throws IOException {
        this(Files.newInputStream(source));
    }

    public Scanner(Path source, String charsetName) throws IOException {
        this(source, charset(charsetName));
    }

    public Scanner(Path source, Charset charset) throws IOException {
        this(Files.newInputStream(source), charset);
    }

    private static Charset charset(String name) {
        Objects.requireNonNull(name, "charsetName");
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new IllegalArgumentException(unknown);
        }
    }

    @Override
    public void close() {
        input.close();
    }

    public IOException ioException() {
        return input.failure;
    }

    public Pattern delimiter() {
        return input.delimiter == null ? WhiteSpace.PATTERN : input.delimiter;
    }

    /** Loaded only if asked for, since white space is found without it. */
    private static final class WhiteSpace {
        static final Pattern PATTERN = Pattern.compile(Rules.literal("\\p{javaWhitespace}+"));
    }

    public Scanner useDelimiter(Pattern pattern) {
        input.delimiter = Objects.requireNonNull(pattern);
        return changed();
    }

    public Scanner useDelimiter(String pattern) {
        return useDelimiter(Pattern.compile(pattern));
    }

    public Locale locale() {
        return locale;
    }

    public Scanner useLocale(Locale newLocale) {
        locale = Objects.requireNonNull(newLocale);
        return changed();
    }

    public int radix() {
        return radix;
    }

    public Scanner useRadix(int newRadix) {
        if (!ScannerNumbers.isRadix(newRadix)) {
            throw new IllegalArgumentException("radix:" + newRadix);
        }
        radix = newRadix;
        return changed();
    }

    private Scanner changed() {
        changedAt = foreseenAt;
        input.tokenIsCurrent = false;
        return this;
    }

    public Scanner reset() {
        input.delimiter = null;
        locale = Locale.getDefault();
        return useRadix(DECIMAL);
    }

    public MatchResult match() {
        return input.lastMatch();
    }

    @Override
    public boolean hasNext() {
        return input.findToken();
    }

    @Override
    public String next() {
        input.requireToken();
        return input.takeToken();
    }

    @Override
    public void remove() {
        throw new UnsupportedOperationException();
    }

    public Stream<String> tokens() {
        return Flow.untilNull(() -> hasNext() ? next() : null);
    }

    public boolean hasNext(String pattern) {
        return hasNext(Pattern.compile(pattern));
    }

    public boolean hasNext(Pattern pattern) {
        return input.findToken() && input.tokenMatches(pattern);
    }

    public String next(String pattern) {
        return next(Pattern.compile(pattern));
    }

    public String next(Pattern pattern) {
        input.requireToken();
        if (!input.tokenMatches(pattern)) {
            throw new InputMismatchException();
        }
        return input.takeToken();
    }

    public boolean hasNextLine() {
        return input.hasLine();
    }

    public String nextLine() {
        if (!input.hasLine()) {
            throw new NoSuchElementException("No line found");
        }
        return input.takeLine();
    }

    public String findInLine(String pattern) {
        return findInLine(Pattern.compile(pattern));
    }

    public String findInLine(Pattern pattern) {
        int length = input.lineLength();
        return length == 0 ? null : findWithinHorizon(pattern, length);
    }

    public String findWithinHorizon(String pattern, int horizon) {
        return findWithinHorizon(Pattern.compile(pattern), horizon);
    }

    public String findWithinHorizon(Pattern pattern, int horizon) {
        if (horizon < 0) {
            throw new IllegalArgumentException("horizon < 0");
        }
        return input.takeMatch(pattern, horizon, 0);
    }

    public Scanner skip(String pattern) {
        return skip(Pattern.compile(pattern));
    }

    public Scanner skip(Pattern pattern) {
        if (input.takeMatch(pattern, 0, Search.ANCHORED) == null) {
            throw new NoSuchElementException();
        }
        return this;
    }

    /** The next token as a value of a primitive type, given by its descriptor, or null if it is none. */
    private Object peek(char type, int base) {
        return ScannerNumbers.parse(input.token(), type, base, locale);
    }

    private boolean has(char type, int base) {
        try {
            foreseen = input.findToken() ? peek(type, base) : null;
            foreseenType = type;
            foreseenRadix = base;
            input.tokenIsCurrent = foreseen != null;
            foreseenAt = foreseen == null ? foreseenAt : input.consumed();
            return foreseen != null;
        } catch (NumberFormatException outOfRange) {
            return false;
        }
    }

    private Object take(char type, int base) {
        if (input.tokenIsCurrent && type == foreseenType && base == foreseenRadix) {
            input.passToken();
            return foreseen;
        }
        if (changedAt == input.consumed()) {
            throw Rules.unsupported("changing a Scanner's settings between two looks at one token");
        }
        input.requireToken();
        Object value;
        try {
            value = peek(type, base);
        } catch (NumberFormatException outOfRange) {
            throw new InputMismatchException(outOfRange.getMessage());
        }
        if (value == null) {
            throw new InputMismatchException();
        }
        input.passToken();
        return value;
    }

    public boolean hasNextBoolean() {
        return has('Z', DECIMAL);
    }

    public boolean nextBoolean() {
        return (Boolean) take('Z', DECIMAL);
    }

    public boolean hasNextByte() {
        return has('B', radix);
    }

    public boolean hasNextByte(int base) {
        return has('B', base);
    }

    public byte nextByte() {
        return nextByte(radix);
    }

    public byte nextByte(int base) {
        return (Byte) take('B', base);
    }

    public boolean hasNextShort() {
        return has('S', radix);
    }

    public boolean hasNextShort(int base) {
        return has('S', base);
    }

    public short nextShort() {
        return nextShort(radix);
    }

    public short nextShort(int base) {
        return (Short) take('S', base);
    }

    public boolean hasNextInt() {
        return has('I', radix);
    }

    public boolean hasNextInt(int base) {
        return has('I', base);
    }

    public int nextInt() {
        return nextInt(radix);
    }

    public int nextInt(int base) {
        return (Integer) take('I', base);
    }

    public boolean hasNextLong() {
        return has('J', radix);
    }

    public boolean hasNextLong(int base) {
        return has('J', base);
    }

    public long nextLong() {
        return nextLong(radix);
    }

    public long nextLong(int base) {
        return (Long) take('J', base);
    }

    public boolean hasNextFloat() {
        return has('F', DECIMAL);
    }

    public float nextFloat() {
        return (Float) take('F', DECIMAL);
    }

    public boolean hasNextDouble() {
        return has('D', DECIMAL);
    }

    public double nextDouble() {
        return (Double) take('D', DECIMAL);
    }

    /** The JDK's text shows the inner state of its own implementation. */
    @Override
    public String toString() {
        throw Rules.unsupported("java.util.Scanner.toString");
    }
}
