package madang.bridge;

/** What a block is to a screen. */
public enum BlockKind {
    AIR('.'),
    /** A plant, a torch, water: anything else that can be walked through. */
    PASSABLE('~'),
    SOLID('#'),
    /** Its chunk is not loaded. */
    UNKNOWN('?');

    final char symbol;

    BlockKind(char symbol) {
        this.symbol = symbol;
    }

    /** That of a loaded block. */
    public static BlockKind of(boolean air, boolean solid) {
        if (air) {
            return AIR;
        }
        return solid ? SOLID : PASSABLE;
    }
}
