package net.minecraft.client.renderer.texture;

import com.mojang.blaze3d.platform.NativeImage;
import java.util.function.Supplier;

public class DynamicTexture extends AbstractTexture {
    /** The first pixel, as the graphics card has it. */
    public int uploadedRgba;

    private final NativeImage image;

    public DynamicTexture(Supplier<String> label, NativeImage image) {
        this.image = image;
    }

    public void upload() {
        uploadedRgba = image.pixels.getInt(0);
    }
}
