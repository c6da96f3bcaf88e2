package net.neoforged.neoforge.client.event;

import net.minecraft.network.Connection;
import net.neoforged.bus.api.Event;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), ClientPlayerNetworkEvent.java
public abstract class ClientPlayerNetworkEvent extends Event {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), ClientPlayerNetworkEvent.java
    public native Connection getConnection();

    // Source: NeoForge 272ac27 (Minecraft 26.1.2), ClientPlayerNetworkEvent.java
    public static class LoggingIn extends ClientPlayerNetworkEvent {}

    // Source: NeoForge 272ac27 (Minecraft 26.1.2), ClientPlayerNetworkEvent.java
    public static class LoggingOut extends ClientPlayerNetworkEvent {}
}
