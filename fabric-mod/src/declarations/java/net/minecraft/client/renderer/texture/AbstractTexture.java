package net.minecraft.client.renderer.texture;

import com.mojang.blaze3d.textures.GpuSampler;

// Source: Dream Displays c41f902 (Minecraft 26.2), DisplaySceneSnapshot.kt
public abstract class AbstractTexture {
    // Source: Dream Displays c41f902 (Minecraft 26.2), DisplaySceneSnapshot.kt
    protected GpuSampler sampler;
}
