package net.minecraft.client.renderer.texture;

import net.minecraft.resources.Identifier;

// Source: Dream Displays c41f902 (Minecraft 26.2), PreviewFrameTexture.kt
public class TextureManager {
    // Source: Dream Displays c41f902 (Minecraft 26.2), PreviewFrameTexture.kt
    public native void register(Identifier id, AbstractTexture texture);

    // Source: Dream Displays c41f902 (Minecraft 26.2), PreviewFrameTexture.kt
    public native void release(Identifier id);
}
