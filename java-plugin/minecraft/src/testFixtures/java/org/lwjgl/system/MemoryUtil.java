package org.lwjgl.system;

import java.nio.ByteBuffer;
import madang.minecraft.fake.FakeMinecraft;

public final class MemoryUtil {
    public static ByteBuffer memByteBuffer(long address, int capacity) {
        return FakeMinecraft.current.screen.memory.get((int) address).slice(0, capacity);
    }
}
