package com.mojang.blaze3d.platform;

import java.nio.ByteBuffer;
import madang.minecraft.fake.FakeMinecraft;

public final class NativeImage {
    public final ByteBuffer pixels;
    private final int pointer = FakeMinecraft.current.screen.memory.size();

    public NativeImage(int width, int height, boolean zeroed) {
        pixels = ByteBuffer.allocateDirect(width * height * Integer.BYTES);
        FakeMinecraft.current.screen.memory.add(pixels);
    }

    public long getPointer() {
        return pointer;
    }
}
