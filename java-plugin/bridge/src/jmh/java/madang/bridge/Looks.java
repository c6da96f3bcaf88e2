package madang.bridge;

/** A head that keeps turning on both axes, too slowly for a gesture. {@code rig.rs} has the same curve. */
final class Looks {
    private static final int TICKS = 1024;
    private static final float[] YAW = new float[TICKS];
    private static final float[] PITCH = new float[TICKS];

    static {
        for (int tick = 0; tick < TICKS; tick++) {
            double angle = Math.TAU * tick / TICKS;
            YAW[tick] = (float) (120 * Math.sin(5 * angle) + 35 * Math.sin(19 * angle));
            PITCH[tick] = (float) (30 * Math.sin(7 * angle) + 10 * Math.sin(23 * angle));
        }
    }

    private Looks() {}

    static void turn(BenchHost.Player[] players, int tick) {
        for (int i = 0; i < players.length; i++) {
            int at = (tick + 37 * i) & (TICKS - 1);
            players[i].yaw = YAW[at];
            players[i].pitch = PITCH[at];
        }
    }
}
