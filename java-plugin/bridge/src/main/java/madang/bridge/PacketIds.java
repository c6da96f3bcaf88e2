package madang.bridge;

import java.util.UUID;

/**
 * Ids for a {@link Screen} that exists only as packets. A server counts its own entities and maps up from zero, and these
 * count down from the top. A player sees one screen at a time, so the same few serve everyone.
 */
public final class PacketIds {
    /** The entity that catches clicks. */
    public static final int CATCHER = Integer.MAX_VALUE - Wall.MAX_TILES;

    /** The letters of "madang", and the version of no UUID that a server makes. */
    private static final long UUID_PREFIX = 0x6d6164616e67_8000L;

    private PacketIds() {}

    /** The id of a tile's frame, and of the map in it. */
    public static int of(int tile) {
        return Integer.MAX_VALUE - tile;
    }

    public static UUID uuid(int entity) {
        return new UUID(UUID_PREFIX, entity);
    }
}
