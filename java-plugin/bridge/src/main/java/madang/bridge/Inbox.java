package madang.bridge;

import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The events that wait for the next tick, one line of JSON each. A sender who floods it loses only their own. */
final class Inbox {
    private static final int BYTES_PER_SENDER = 64 << 10;
    private static final int BYTES_IN_ALL = 4 << 20;
    /** What the smallest event counts as, so that the bound on bytes bounds the count too. */
    private static final int LEAST_COST = 512;

    private final Map<@Nullable UUID, Integer> spent = new HashMap<>();
    private volatile @Nullable ByteArrayOutputStream lines;

    /** Queues an event that must not be lost: a join, a quit, watched blocks, or where the game listens. */
    void add(JsonObject event, long now) {
        append(encode(event, now));
    }

    /** Queues an event, unless its sender (null for the console) or everyone together has sent too much this tick. */
    void offer(@Nullable UUID sender, JsonObject event, long now) {
        byte[] line = encode(event, now);
        synchronized (this) {
            int total = spent.getOrDefault(sender, 0) + Math.max(line.length, LEAST_COST);
            ByteArrayOutputStream waiting = lines;
            if (total <= BYTES_PER_SENDER && (waiting == null || waiting.size() < BYTES_IN_ALL)) {
                spent.put(sender, total);
                append(line);
            }
        }
    }

    /** Takes everything that waits. A quiet tick gets null, and takes no lock. */
    byte @Nullable [] drain() {
        ByteArrayOutputStream waiting = lines;
        if (waiting == null) {
            return null;
        }
        synchronized (this) {
            lines = null;
            spent.clear();
        }
        return waiting.toByteArray();
    }

    private synchronized void append(byte[] line) {
        ByteArrayOutputStream waiting = lines;
        if (waiting == null) {
            waiting = new ByteArrayOutputStream();
            lines = waiting;
        }
        waiting.writeBytes(line);
        waiting.write('\n');
    }

    private static byte[] encode(JsonObject event, long now) {
        event.addProperty("at", now);
        return Wire.bytes(event);
    }
}
