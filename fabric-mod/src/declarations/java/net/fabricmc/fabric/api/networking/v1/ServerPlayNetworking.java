package net.fabricmc.fabric.api.networking.v1;

import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.server.level.ServerPlayer;

// Source: LuckPerms 9b4fe67 (Minecraft 26.2), PluginMessageMessenger.java
public final class ServerPlayNetworking {
    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ServerPlayNetworking.java
    public static native <T extends CustomPacketPayload> boolean registerGlobalReceiver(
            CustomPacketPayload.Type<T> type, PlayPayloadHandler<T> handler);

    // Source: LuckPerms 9b4fe67 (Minecraft 26.2), PluginMessageMessenger.java
    public interface PlayPayloadHandler<T extends CustomPacketPayload> {
        // Source: LuckPerms 9b4fe67 (Minecraft 26.2), PluginMessageMessenger.java
        void receive(T payload, Context context);
    }

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ServerPlayNetworking.java
    public interface Context {
        // Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModNetworkingBasic.java
        ServerPlayer player();
    }

    // Source: fabric-docs dc64d47 (Minecraft 26.2), LightningTaterItem.java
    public static native void send(ServerPlayer player, CustomPacketPayload payload);
}
