package madang.bridge;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Logs what went wrong inside a tick, without saying the same thing twenty times a second. */
public final class Failures {
    private static final long QUIET_NANOS = Duration.ofMinutes(1).toNanos();
    private static final int FRAMES_SHOWN = 5;

    private final BiConsumer<LogLevel, String> log;
    private final Map<String, Long> lastReported = new HashMap<>();

    public Failures(BiConsumer<LogLevel, String> log) {
        this.log = log;
    }

    Failures(Platform<?> platform) {
        this(platform::log);
    }

    /** {@code attempt} completes "Could not". */
    public synchronized void report(String attempt, Throwable failure) {
        long now = System.nanoTime();
        Long last = lastReported.get(attempt);
        if (last == null || now - last > QUIET_NANOS) {
            lastReported.put(attempt, now);
            log.accept(LogLevel.ERROR, LogText.oneLine("Could not " + attempt + ": " + describe(failure)));
        }
    }

    private static String describe(Throwable failure) {
        if (failure instanceof MadangException || failure instanceof LinkageError) {
            return failure.toString();
        }
        // A host's message may quote the component that it failed on, and that may hold a secret word.
        return Arrays.stream(failure.getStackTrace())
                .limit(FRAMES_SHOWN)
                .map(frame -> " at " + frame)
                .collect(Collectors.joining(",", failure.getClass().getName(), ""));
    }
}
