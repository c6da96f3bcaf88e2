package net.neoforged.neoforge.common;

import net.neoforged.bus.api.IEventBus;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), NeoForge.java
public class NeoForge {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), NeoForge.java
    public static IEventBus EVENT_BUS;
}
