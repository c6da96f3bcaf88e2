package net.fabricmc.fabric.api.client.networking.v1;

import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

// Source: Fabric API 6d9d110 (official names), ClientPlayNetworking.java
public final class ClientPlayNetworking {
    // Source: Fabric API 6d9d110 (official names), ClientPlayNetworking.java
    public static native boolean canSend(CustomPacketPayload.Type<?> type);

    // Source: Fabric API 6d9d110 (official names), ClientPlayNetworking.java
    public static native void send(CustomPacketPayload payload);
}
