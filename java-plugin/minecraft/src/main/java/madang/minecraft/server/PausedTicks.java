package madang.minecraft.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * Ticks Madang while the game does not. A dedicated server that has been empty for a minute stops ticking, but still
 * reads its console and runs the tasks that it is handed. Use it on the server's thread.
 */
final class PausedTicks {
    private static final long INTERVAL_MS = 200;

    private final Executor later;
    private final Runnable tick;
    private boolean gameTicked;
    private volatile boolean stopped;

    PausedTicks(Executor serverThread, Runnable tick) {
        later = CompletableFuture.delayedExecutor(INTERVAL_MS, MILLISECONDS, serverThread);
        this.tick = tick;
    }

    void start() {
        later.execute(this::run);
    }

    void gameTicked() {
        gameTicked = true;
    }

    void stop() {
        stopped = true;
    }

    private void run() {
        if (stopped) {
            return;
        }
        if (!gameTicked) {
            tick.run();
        }
        gameTicked = false;
        later.execute(this::run);
    }
}
