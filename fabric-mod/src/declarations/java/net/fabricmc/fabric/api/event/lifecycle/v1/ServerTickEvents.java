package net.fabricmc.fabric.api.event.lifecycle.v1;

import net.fabricmc.fabric.api.event.Event;
import net.minecraft.server.MinecraftServer;

// Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModGameRules.java
public final class ServerTickEvents {
    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ServerTickEvents.java
    public static Event<EndTick> END_SERVER_TICK;

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ServerTickEvents.java
    public interface EndTick {
        // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ServerTickEvents.java
        void onEndTick(MinecraftServer server);
    }
}
