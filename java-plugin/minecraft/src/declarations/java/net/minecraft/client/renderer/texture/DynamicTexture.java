package net.minecraft.client.renderer.texture;

import com.mojang.blaze3d.platform.NativeImage;
import java.util.function.Supplier;

// Source: Dream Displays c41f902 (Minecraft 26.2), DisplayYuvRenderTypes.kt
public class DynamicTexture extends AbstractTexture {
    // Source: Dream Displays c41f902 (Minecraft 26.2), DisplayYuvRenderTypes.kt
    public DynamicTexture(Supplier<String> label, NativeImage image) {}

    // Source: Dream Displays c41f902 (Minecraft 26.2), DisplayYuvRenderTypes.kt
    public native void upload();
}
