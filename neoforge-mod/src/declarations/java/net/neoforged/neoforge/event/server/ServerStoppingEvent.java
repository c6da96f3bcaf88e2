package net.neoforged.neoforge.event.server;

import net.neoforged.bus.api.Event;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), ServerStoppingEvent.java
public class ServerStoppingEvent extends Event {}
