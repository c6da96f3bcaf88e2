package net.neoforged.neoforge.event.tick;

import net.neoforged.bus.api.Event;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), ServerTickEvent.java
public abstract class ServerTickEvent extends Event {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), ServerTickEvent.java
    public static class Post extends ServerTickEvent {}
}
