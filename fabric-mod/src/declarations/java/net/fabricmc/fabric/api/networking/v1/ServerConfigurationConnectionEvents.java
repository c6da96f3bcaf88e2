package net.fabricmc.fabric.api.networking.v1;

import net.fabricmc.fabric.api.event.Event;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.network.ServerConfigurationPacketListenerImpl;

// Source: Fabric API 6d9d110 (official names), ServerConfigurationNetworkAddon.java
public final class ServerConfigurationConnectionEvents {
    // Source: Fabric API 6d9d110 (official names), ServerConfigurationNetworkAddon.java
    public static Event<Configure> CONFIGURE;

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ServerConfigurationConnectionEvents.java
    public interface Configure {
        // Source: Fabric API 6d9d110 (official names), ServerConfigurationNetworkAddon.java
        void onSendConfiguration(ServerConfigurationPacketListenerImpl listener, MinecraftServer server);
    }
}
