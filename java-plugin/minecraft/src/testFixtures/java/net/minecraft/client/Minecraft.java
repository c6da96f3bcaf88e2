package net.minecraft.client;

import madang.minecraft.fake.FakeMinecraft;
import net.minecraft.client.multiplayer.ClientPacketListener;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.client.renderer.texture.TextureManager;
import net.minecraft.sounds.SoundSource;

public abstract class Minecraft {
    public static Minecraft getInstance() {
        return FakeMinecraft.current;
    }

    public abstract ClientPacketListener getConnection();

    public abstract TextureManager getTextureManager();

    public abstract boolean isPaused();

    public LocalPlayer player;

    public Options options = new Options() {
        @Override
        public float getFinalSoundSourceVolume(SoundSource source) {
            return 1;
        }
    };
}
