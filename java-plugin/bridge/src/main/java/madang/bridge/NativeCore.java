package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@link Core} behind a handle. The library itself refuses a handle that was stopped. */
final class NativeCore implements Core {
    private static final List<LogLevel> LEVELS = List.of(LogLevel.DEBUG, LogLevel.INFO, LogLevel.WARN, LogLevel.ERROR);

    private final long handle;
    private @Nullable ByteBuffer heldFrame;

    NativeCore(long handle) {
        this.handle = handle;
    }

    static NativeCore start(Host host, Platform<?> platform) {
        Native.Log log = (level, line) -> platform.log(LEVELS.get(level), new String(line, UTF_8));
        return new NativeCore(Native.start(Wire.host(host), log));
    }

    @Override
    public byte[] declarations() {
        return Native.declarations(handle);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Equal bytes elsewhere are another buffer.
    public byte @Nullable [] tick(ByteBuffer frame, byte @Nullable [] events) {
        byte[] effects = Native.tick(handle, frame == heldFrame ? null : frame, events);
        heldFrame = frame;
        return effects;
    }

    @Override
    public byte[] ask(byte[] question) {
        return Native.ask(handle, question);
    }

    @Override
    public byte @Nullable [] stop() {
        return Native.stop(handle);
    }
}
