package org.lwjgl.system;

import java.nio.ByteBuffer;

// Unconfirmed: open mods pass it a NativeImage's pointer, but none of those names its version.
public final class MemoryUtil {
    // Unconfirmed: open mods pass it a NativeImage's pointer, but none of those names its version.
    public static native ByteBuffer memByteBuffer(long address, int capacity);
}
