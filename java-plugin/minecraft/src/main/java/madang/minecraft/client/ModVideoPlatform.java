package madang.minecraft.client;

import com.mojang.blaze3d.platform.NativeImage;
import java.nio.ByteBuffer;
import java.util.Objects;
import madang.bridge.VideoBridge;
import madang.bridge.VideoPlatform;
import madang.minecraft.ModText;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.GuiGraphicsExtractor;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.client.renderer.texture.DynamicTexture;
import net.minecraft.sounds.SoundSource;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** What video needs from a player's own game. */
final class ModVideoPlatform implements VideoPlatform {
    private static final int BLACK = 0xFF000000;

    private @Nullable DynamicTexture texture;
    private @Nullable GuiGraphicsExtractor graphics;

    void draw(VideoBridge video, GuiGraphicsExtractor frame) {
        graphics = frame;
        video.draw(frame.guiWidth(), frame.guiHeight());
        graphics = null;
    }

    @Override
    public String locale() {
        return Minecraft.getInstance().options.languageCode;
    }

    @Override
    public float volume() {
        return Minecraft.getInstance().options.getFinalSoundSourceVolume(SoundSource.RECORDS);
    }

    @Override
    public void showMessage(String json) {
        LocalPlayer player = Minecraft.getInstance().player;
        if (player != null) {
            player.sendSystemMessage(ModText.parse(json));
        }
    }

    @Override
    public void showActionBar(String json) {
        LocalPlayer player = Minecraft.getInstance().player;
        if (player != null) {
            player.sendOverlayMessage(ModText.parse(json));
        }
    }

    @Override
    public ByteBuffer createTexture(int width, int height) {
        NativeImage image = new NativeImage(width, height, false);
        texture = new DynamicTexture(() -> "Madang video", image);
        Smoothing.apply(texture);
        Minecraft.getInstance().getTextureManager().register(ClientHalf.ID, texture);
        return MemoryUtil.memByteBuffer(image.getPointer(), width * height * Integer.BYTES);
    }

    @Override
    public void uploadTexture() {
        Objects.requireNonNull(texture).upload();
    }

    @Override
    public void drawTexture(int left, int top, int right, int bottom, boolean full) {
        GuiGraphicsExtractor frame = Objects.requireNonNull(graphics);
        if (full) {
            frame.fill(0, 0, frame.guiWidth(), frame.guiHeight(), BLACK);
        }
        frame.blit(ClientHalf.ID, left, top, right, bottom, 0, 1, 0, 1);
    }

    @Override
    public void releaseTexture() {
        texture = null;
        Minecraft.getInstance().getTextureManager().release(ClientHalf.ID);
    }
}
