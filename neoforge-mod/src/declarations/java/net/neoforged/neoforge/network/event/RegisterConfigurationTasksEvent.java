package net.neoforged.neoforge.network.event;

import net.minecraft.network.protocol.configuration.ServerConfigurationPacketListener;
import net.neoforged.bus.api.Event;
import net.neoforged.fml.event.IModBusEvent;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), RegisterConfigurationTasksEvent.java
public class RegisterConfigurationTasksEvent extends Event implements IModBusEvent {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), RegisterConfigurationTasksEvent.java
    public native ServerConfigurationPacketListener getListener();
}
