package net.fabricmc.fabric.api.client.event.lifecycle.v1;

import net.fabricmc.fabric.api.event.Event;
import net.minecraft.client.Minecraft;

// Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModKeyMappingsClient.java
public final class ClientTickEvents {
    // Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModKeyMappingsClient.java
    public static Event<EndTick> END_CLIENT_TICK;

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ClientTickEvents.java
    public interface EndTick {
        // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ClientTickEvents.java
        void onEndTick(Minecraft client);
    }
}
