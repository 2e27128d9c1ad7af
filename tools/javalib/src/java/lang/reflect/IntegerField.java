package java.lang.reflect;

import cpool.Rules;

/** Integer.value, which the puzzle of swapping two boxes overwrites. */
final class IntegerField extends JdkField {
    private static final IntegerField VALUE = new IntegerField();

    static {
        String others = "MIN_VALUE MAX_VALUE TYPE digits SIZE BYTES serialVersionUID"
                + (Rules.holds("INTEGER_HAS_DIGIT_TABLES") ? " DigitTens DigitOnes" : "")
                + (Rules.holds("INTEGER_HAS_A_SIZE_TABLE") ? " sizeTable" : "");
        for (String name : others.split(" ")) {
            Rules.literal(name);
        }
    }

    private IntegerField() {
        super(Integer.class, "value", FIXED, int.class);
    }

    static Declaration named(String name) {
        if (!name.equals("value")) {
            throw Rules.unsupported("reflection on the field Integer." + name);
        }
        return VALUE;
    }

    @Override
    Object read(Object object) {
        return ((Integer) object).intValue();
    }

    @Override
    void write(Object object, Object value) {
        int position = 0;
        while (Modifier.isStatic(flags(owner, false, position))) {
            position++;
        }
        writeLong(owner, position, object, (Integer) value);
    }
}
