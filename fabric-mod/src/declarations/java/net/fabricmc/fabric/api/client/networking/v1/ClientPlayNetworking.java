package net.fabricmc.fabric.api.client.networking.v1;

import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

// Source: Fabric API 6d9d110 (official names), ClientPlayNetworking.java
public final class ClientPlayNetworking {
    // Source: Fabric API 6d9d110 (official names), ClientPlayNetworking.java
    public static native boolean canSend(CustomPacketPayload.Type<?> type);

    // Source: Fabric API 6d9d110 (official names), ClientPlayNetworking.java
    public static native void send(CustomPacketPayload payload);

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ClientPlayNetworking.java
    public static native <T extends CustomPacketPayload> boolean registerGlobalReceiver(
            CustomPacketPayload.Type<T> type, PlayPayloadHandler<T> handler);

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ClientPlayNetworking.java
    public interface PlayPayloadHandler<T extends CustomPacketPayload> {
        // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ClientPlayNetworking.java
        void receive(T payload, Context context);
    }

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ClientPlayNetworking.java
    public interface Context {}
}
