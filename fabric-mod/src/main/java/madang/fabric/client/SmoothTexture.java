package madang.fabric.client;

import com.mojang.blaze3d.platform.NativeImage;
import com.mojang.blaze3d.systems.RenderSystem;
import com.mojang.blaze3d.textures.FilterMode;
import madang.bridge.LogLevel;
import madang.fabric.FabricGame;
import net.minecraft.client.renderer.texture.DynamicTexture;

/** A texture that is blended when it is scaled. The game's own are not, which suits blocks and spoils video. */
final class SmoothTexture extends DynamicTexture {
    SmoothTexture(NativeImage image) {
        super(() -> "Madang video", image);
        try {
            sampler = RenderSystem.getSamplerCache().getClampToEdge(FilterMode.LINEAR);
        } catch (LinkageError e) {
            // These types move in 26.3.
            FabricGame.log(LogLevel.INFO, "Video is not smoothed on this version of the game: " + e);
        }
    }
}
