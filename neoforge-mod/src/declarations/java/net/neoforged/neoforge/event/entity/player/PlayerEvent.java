package net.neoforged.neoforge.event.entity.player;

import net.minecraft.world.entity.player.Player;
import net.neoforged.bus.api.Event;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), PlayerEvent.java
public abstract class PlayerEvent extends Event {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), PlayerEvent.java
    public native Player getEntity();

    // Source: NeoForge 272ac27 (Minecraft 26.1.2), PlayerEvent.java
    public static class PlayerLoggedInEvent extends PlayerEvent {}

    // Source: NeoForge 272ac27 (Minecraft 26.1.2), PlayerEvent.java
    public static class PlayerLoggedOutEvent extends PlayerEvent {}
}
