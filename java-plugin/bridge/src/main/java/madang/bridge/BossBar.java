package madang.bridge;

/** A boss bar that one player sees. The bridge keeps it, and hides it at the latest on the tick after they quit. */
public interface BossBar {
    /** Changes what it shows. */
    void update(String json, float progress, Color color);

    /** Takes it away for good. The player may have left already. */
    void hide();

    /** Named as in Minecraft and in Adventure. */
    enum Color {
        BLUE,
        RED,
        GREEN,
        YELLOW,
        PURPLE,
        WHITE
    }
}
