package net.fabricmc.fabric.api.networking.v1;

import net.fabricmc.fabric.api.event.Event;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.network.ServerGamePacketListenerImpl;

// Source: Fabric API 6d9d110 (official names), ServerPlayConnectionEvents.java
public final class ServerPlayConnectionEvents {
    // Source: Fabric API 6d9d110 (official names), ServerPlayConnectionEvents.java
    public static Event<Join> JOIN;

    // Source: Fabric API 6d9d110 (official names), ServerPlayConnectionEvents.java
    public static Event<Disconnect> DISCONNECT;

    // Source: Fabric API 6d9d110 (official names), ServerPlayConnectionEvents.java
    public interface Join {
        // Source: Fabric API 6d9d110 (official names), ServerPlayConnectionEvents.java
        void onPlayReady(ServerGamePacketListenerImpl listener, PacketSender sender, MinecraftServer server);
    }

    // Source: Fabric API 6d9d110 (official names), ServerPlayConnectionEvents.java
    public interface Disconnect {
        // Source: Fabric API 6d9d110 (official names), ServerPlayConnectionEvents.java
        void onPlayDisconnect(ServerGamePacketListenerImpl listener, MinecraftServer server);
    }
}
