package net.neoforged.neoforge.event.server;

import net.minecraft.server.MinecraftServer;
import net.neoforged.bus.api.Event;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), ServerStartedEvent.java
public class ServerStartedEvent extends Event {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), ServerStartedEvent.java
    public native MinecraftServer getServer();
}
