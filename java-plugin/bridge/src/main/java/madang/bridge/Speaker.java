package madang.bridge;

import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/** Carries the library's samples to Java Sound, on a thread of its own. It holds the device only while there is sound. */
final class Speaker {
    private static final int BLOCK_MS = 20;
    /** Enough to ride out a garbage collection, and little enough that a pause is prompt. */
    private static final int QUEUED_MS = 100;

    private static final int IDLE_MS = 2000;
    private static final int FRAME_BYTES = 4;

    volatile float volume = 1;
    volatile boolean paused;
    private final long client;
    private final ClientPlatform game;
    private final LongSupplier clockMs;
    private volatile boolean stopped;
    private boolean started;

    private @Nullable SourceDataLine line;
    private int rate;
    private long lastSoundMs;
    private long writtenUntilMs;
    private byte[] bytes = new byte[FRAME_BYTES];
    private ByteBuffer block = ByteBuffer.allocateDirect(FRAME_BYTES);

    Speaker(long client, ClientPlatform game, LongSupplier clockMs) {
        this.client = client;
        this.game = game;
        this.clockMs = clockMs;
    }

    void start() {
        if (!started && !stopped) {
            started = true;
            Thread thread = new Thread(this::run, "Madang speaker");
            thread.setDaemon(true);
            thread.start();
        }
    }

    void stop() {
        stopped = true;
    }

    /** Writes one block, if the device has room for it. */
    void step() {
        if (paused) {
            return;
        }
        long now = clockMs.getAsLong();
        long queuedMs = line == null ? 0 : 1000L * (line.getBufferSize() - line.available()) / FRAME_BYTES / rate;
        // Some devices take all that they are given and report nothing as queued.
        long heardMs = queuedMs > 0 ? now + queuedMs : Math.max(now, writtenUntilMs);
        if (heardMs - now > QUEUED_MS) {
            return;
        }
        int wanted = VideoNative.samples(client, heardMs, volume, block);
        if (wanted == 0) {
            if (now - lastSoundMs > IDLE_MS) {
                close();
            }
            return;
        }
        lastSoundMs = now;
        if (wanted != rate) {
            open(wanted);
        } else if (line != null) {
            block.get(0, bytes);
            line.write(bytes, 0, bytes.length);
            writtenUntilMs = heardMs + BLOCK_MS;
        }
    }

    void close() {
        if (line != null) {
            line.close();
            line = null;
        }
        rate = 0;
    }

    private void run() {
        try {
            while (!stopped) {
                step();
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(line == null ? BLOCK_MS : BLOCK_MS / 5));
            }
        } catch (RuntimeException e) {
            game.log(LogLevel.WARN, "Madang's video has no sound until the next launch: " + e);
        } finally {
            close();
        }
    }

    /** The device converts the rate, so the library need not. */
    private void open(int newRate) {
        close();
        rate = newRate;
        bytes = new byte[rate * BLOCK_MS / 1000 * FRAME_BYTES];
        block = ByteBuffer.allocateDirect(bytes.length);
        AudioFormat format = new AudioFormat((float) rate, Short.SIZE, 2, true, false);
        try {
            SourceDataLine opened = AudioSystem.getSourceDataLine(format);
            opened.open(format, 2 * QUEUED_MS / BLOCK_MS * bytes.length);
            opened.start();
            line = opened;
        } catch (LineUnavailableException | IllegalArgumentException e) {
            game.log(LogLevel.WARN, "This video has no sound, since no sound device would open: " + e.getMessage());
        }
    }
}
