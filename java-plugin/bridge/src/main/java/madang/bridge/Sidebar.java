package madang.bridge;

/** A sidebar that one player sees. The bridge keeps it, and hides it at the latest on the tick after they quit. */
public interface Sidebar {
    /** The name of its objective, which is not on the main scoreboard. */
    String OBJECTIVE = "madang.own-sidebar";

    /** Takes it away for good, and leaves alone whatever has taken its place. The player may have left already. */
    void hide();
}
