package net.neoforged.neoforge.client.event;

import net.minecraft.resources.Identifier;
import net.neoforged.bus.api.Event;
import net.neoforged.fml.event.IModBusEvent;
import net.neoforged.neoforge.client.gui.GuiLayer;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), RegisterGuiLayersEvent.java
public class RegisterGuiLayersEvent extends Event implements IModBusEvent {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), RegisterGuiLayersEvent.java
    public native void registerBelow(Identifier other, Identifier id, GuiLayer layer);
}
