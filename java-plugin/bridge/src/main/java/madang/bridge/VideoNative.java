package madang.bridge;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The entry points of {@code rust-core/ffi/src/java/video.rs}. Buffers are direct, and are filled to capacity. */
final class VideoNative {
    private VideoNative() {}

    static native void event(long client, byte[] event);

    static native void payload(long client, long nowMs, byte[] data);

    static native byte @Nullable [] tick(long client, long nowMs);

    static native void frame(long client, long nowMs, int screenWidth, int screenHeight, ByteBuffer record);

    static native boolean copy(long client, ByteBuffer pixels);

    static native int samples(long client, long heardMs, float volume, ByteBuffer block);

    /** Called by the library, to make the call that it is in throw. */
    static void fail(byte[] message) {
        Native.fail(message);
    }
}
