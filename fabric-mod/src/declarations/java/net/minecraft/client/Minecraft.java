package net.minecraft.client;

import net.minecraft.client.multiplayer.ClientPacketListener;
import org.jspecify.annotations.Nullable;

// Source: Fabric API 6d9d110 (official names), ClientPlayNetworking.java
public class Minecraft {
    // Source: Fabric API 6d9d110 (official names), ClientPlayNetworking.java
    public static native Minecraft getInstance();

    // Source: Fabric API 6d9d110 (official names), ClientPlayNetworking.java
    public native @Nullable ClientPacketListener getConnection();
}
