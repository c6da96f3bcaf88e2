package net.neoforged.neoforge.event;

import net.minecraft.server.level.ServerPlayer;
import net.neoforged.bus.api.Event;
import net.neoforged.bus.api.ICancellableEvent;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), ServerChatEvent.java
public class ServerChatEvent extends Event implements ICancellableEvent {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), ServerChatEvent.java
    public native ServerPlayer getPlayer();

    // Source: NeoForge 272ac27 (Minecraft 26.1.2), ServerChatEvent.java
    public native String getRawText();
}
