package net.fabricmc.fabric.api.event.lifecycle.v1;

import net.fabricmc.fabric.api.event.Event;
import net.minecraft.server.MinecraftServer;

// Source: LuckPerms 9b4fe67 (Minecraft 26.2), LPFabricPlugin.java
public final class ServerLifecycleEvents {
    // Source: LuckPerms 9b4fe67 (Minecraft 26.2), LPFabricPlugin.java
    public static Event<ServerStarted> SERVER_STARTED;

    // Source: LuckPerms 9b4fe67 (Minecraft 26.2), LPFabricBootstrap.java
    public static Event<ServerStopping> SERVER_STOPPING;

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ServerLifecycleEvents.java
    public interface ServerStarted {
        // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ServerLifecycleEvents.java
        void onServerStarted(MinecraftServer server);
    }

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ServerLifecycleEvents.java
    public interface ServerStopping {
        // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ServerLifecycleEvents.java
        void onServerStopping(MinecraftServer server);
    }
}
