/** Unicode, with the properties that Java 21 added. */
class Emoji extends Unicode {
    private static final int OLDER_FLAGS = 12;

    @Override
    int flags(int c) {
        return super.flags(c) | bits(Character.isEmoji(c), Character.isEmojiPresentation(c),
                Character.isEmojiModifier(c), Character.isEmojiModifierBase(c), Character.isEmojiComponent(c),
                Character.isExtendedPictographic(c)) << OLDER_FLAGS;
    }

    public static void main(String[] args) {
        new Emoji().print();
    }
}
