package madang.bridge;

/**
 * Where a screen stands, in its viewer's world. Its maps are numbered row by row from the top left, as they see it.
 *
 * @param x with {@code y} and {@code z}, the block that holds the top left frame
 * @param facing the way that the maps face, which is toward their viewer
 */
public record Wall(int x, int y, int z, Facing facing, int columns, int rows) {
    /** No wall has more maps. */
    public static final int MAX_TILES = 16;

    /** The side of one map, in pixels. */
    public static final int TILE_SIZE = 128;

    public int tiles() {
        return columns * rows;
    }

    public int blockX(int tile) {
        return x + tile % columns * facing.rightX;
    }

    public int blockY(int tile) {
        return y - tile / columns;
    }

    public int blockZ(int tile) {
        return z + tile % columns * facing.rightZ;
    }

    /** Named as in Minecraft. */
    public enum Facing {
        NORTH(2, 180, -1, 0),
        SOUTH(3, 0, 1, 0),
        WEST(4, 90, 0, 1),
        EAST(5, -90, 0, -1);

        private final int id;
        private final float yaw;
        private final int rightX;
        private final int rightZ;

        Facing(int id, float yaw, int rightX, int rightZ) {
            this.id = id;
            this.yaw = yaw;
            this.rightX = rightX;
            this.rightZ = rightZ;
        }

        /** Its number in the packet that adds a frame. */
        public int id() {
            return id;
        }

        /** The yaw of a frame that faces this way. */
        public float yaw() {
            return yaw;
        }
    }
}
