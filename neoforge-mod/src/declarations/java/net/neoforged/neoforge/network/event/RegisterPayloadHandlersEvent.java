package net.neoforged.neoforge.network.event;

import net.neoforged.bus.api.Event;
import net.neoforged.fml.event.IModBusEvent;
import net.neoforged.neoforge.network.registration.PayloadRegistrar;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), RegisterPayloadHandlersEvent.java
public class RegisterPayloadHandlersEvent extends Event implements IModBusEvent {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), RegisterPayloadHandlersEvent.java
    public native PayloadRegistrar registrar(String version);
}
