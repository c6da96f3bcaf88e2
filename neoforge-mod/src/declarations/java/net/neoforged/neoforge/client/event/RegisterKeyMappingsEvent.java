package net.neoforged.neoforge.client.event;

import net.minecraft.client.KeyMapping;
import net.neoforged.bus.api.Event;
import net.neoforged.fml.event.IModBusEvent;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), RegisterKeyMappingsEvent.java
public class RegisterKeyMappingsEvent extends Event implements IModBusEvent {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), RegisterKeyMappingsEvent.java
    public native void register(KeyMapping key);

    // Source: NeoForge 272ac27 (Minecraft 26.1.2), RegisterKeyMappingsEvent.java
    public native void registerCategory(KeyMapping.Category category);
}
