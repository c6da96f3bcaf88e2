package net.neoforged.neoforge.event;

import com.mojang.brigadier.CommandDispatcher;
import net.minecraft.commands.CommandSourceStack;
import net.neoforged.bus.api.Event;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), RegisterCommandsEvent.java
public class RegisterCommandsEvent extends Event {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), RegisterCommandsEvent.java
    public native CommandDispatcher<CommandSourceStack> getDispatcher();
}
