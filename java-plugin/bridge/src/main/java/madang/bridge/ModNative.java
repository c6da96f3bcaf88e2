package madang.bridge;

import org.jspecify.annotations.Nullable;

/** The entry points that a mod needs besides {@link Native}'s, from {@code rust-core/ffi/src/java/client.rs}. */
final class ModNative {
    private ModNative() {}

    static native byte[] builtInDeclarations();

    static native long clientStart(byte[] host, Native.Log log);

    static native void clientJoined(long handle);

    static native byte @Nullable [] clientTick(long handle, boolean channelsKnown);

    static native void clientStop(long handle);

    /** Called by the library, to make the call that it is in throw. */
    static void fail(byte[] message) {
        Native.fail(message);
    }
}
