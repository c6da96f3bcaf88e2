package net.minecraft.client;

import net.minecraft.client.multiplayer.ClientPacketListener;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.client.renderer.texture.TextureManager;
import org.jspecify.annotations.Nullable;

// Source: Fabric API 6d9d110 (official names), ClientPlayNetworking.java
public class Minecraft {
    // Source: Fabric API 6d9d110 (official names), ClientPlayNetworking.java
    public static native Minecraft getInstance();

    // Source: Fabric API 6d9d110 (official names), ClientPlayNetworking.java
    public native @Nullable ClientPacketListener getConnection();

    // Source: ServerCore Music (Minecraft 26.1 or later), MusicClient.java
    public Options options;

    // Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModKeyMappingsClient.java
    public @Nullable LocalPlayer player;

    // Source: KoHs Anchors (Minecraft 26.1 or later), ClipView.java
    public native TextureManager getTextureManager();

    // Unconfirmed: many mods call it, and the version of none that was read is known.
    public native boolean isPaused();
}
