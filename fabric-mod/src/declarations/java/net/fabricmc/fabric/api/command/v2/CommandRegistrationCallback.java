package net.fabricmc.fabric.api.command.v2;

import com.mojang.brigadier.CommandDispatcher;
import net.fabricmc.fabric.api.event.Event;
import net.minecraft.commands.CommandBuildContext;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;

// Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), CommandRegistrationCallback.java
public interface CommandRegistrationCallback {
    // Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModCommands.java
    Event<CommandRegistrationCallback> EVENT = null;

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), CommandRegistrationCallback.java
    void register(
            CommandDispatcher<CommandSourceStack> dispatcher,
            CommandBuildContext context,
            Commands.CommandSelection selection);
}
