package madang.bridge;

/**
 * A wall of maps in glowing frames, which one player sees, nobody can break and no world saves. The bridge keeps it, and
 * hides it before it shows that player another, and at the latest on the tick after they quit.
 */
public interface Screen {
    /** The side of the box that catches clicks, in blocks. */
    float CATCHER_SIZE = 2;

    /**
     * Changes a rectangle of one map to these map colours, row by row. Without {@link Host.Ability#PARTIAL_MAPS} it is
     * the whole map.
     */
    void paint(int tile, int x, int y, int width, int height, byte[] colors);

    /** Stands an interaction entity of {@link #CATCHER_SIZE} on this point, for this player alone. There is none yet. */
    void addCatcher(double x, double y, double z);

    /** Takes that entity away. */
    void removeCatcher();

    /** Takes the frames away for good. There is no catcher, and the player may have left already. */
    void hide();
}
