package org.lwjgl.system;

import java.nio.ByteBuffer;

// Source: LWJGL 3.4.1, MemoryUtil.java
public final class MemoryUtil {
    // Source: LWJGL 3.4.1, MemoryUtil.java
    public static native ByteBuffer memByteBuffer(long address, int capacity);
}
