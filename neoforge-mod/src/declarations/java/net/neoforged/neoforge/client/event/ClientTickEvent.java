package net.neoforged.neoforge.client.event;

import net.neoforged.bus.api.Event;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), ClientTickEvent.java
public abstract class ClientTickEvent extends Event {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), ClientTickEvent.java
    public static class Post extends ClientTickEvent {}
}
