package com.mojang.blaze3d.platform;

// Source: HL2Craft (Minecraft 1.21.11 or later), HL2Frame.java
public final class NativeImage {
    // Source: HL2Craft (Minecraft 1.21.11 or later), HL2Frame.java
    public NativeImage(int width, int height, boolean zeroed) {}

    // Source: HL2Craft (Minecraft 1.21.11 or later), HL2Frame.java
    public native long getPointer();
}
