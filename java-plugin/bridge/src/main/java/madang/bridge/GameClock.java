package madang.bridge;

/** Monotonic time that stands still while single player is paused. A mod's two halves share one. Safe on any thread. */
public final class GameClock {
    private long originNanos = System.nanoTime();
    private long pausedAtNanos;
    private boolean paused;

    /** How long it has run. */
    public synchronized long millis() {
        return ((paused ? pausedAtNanos : System.nanoTime()) - originNanos) / 1_000_000;
    }

    /** Stops it, or lets it go on from where it stopped. */
    public synchronized void setPaused(boolean pause) {
        if (pause && !paused) {
            pausedAtNanos = System.nanoTime();
        } else if (paused && !pause) {
            originNanos += System.nanoTime() - pausedAtNanos;
        }
        paused = pause;
    }
}
