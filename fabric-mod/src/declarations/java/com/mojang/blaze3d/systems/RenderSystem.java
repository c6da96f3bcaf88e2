package com.mojang.blaze3d.systems;

// Source: Skyblock Utility (Minecraft 26.1 or later), Shapes.java
public class RenderSystem {
    // Source: Skyblock Utility (Minecraft 26.1 or later), Shapes.java
    public static native SamplerCache getSamplerCache();
}
