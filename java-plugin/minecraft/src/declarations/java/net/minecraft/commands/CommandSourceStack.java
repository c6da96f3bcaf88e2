package net.minecraft.commands;

import net.minecraft.server.permissions.PermissionSet;
import net.minecraft.world.entity.Entity;
import org.jspecify.annotations.Nullable;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CommandSourceStack.java.patch
public class CommandSourceStack {
    // Source: LuckPerms 9b4fe67 (Minecraft 26.2), FabricPermissionsApiV0Listener.java
    public native @Nullable Entity getEntity();

    // Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModCommands.java
    public native PermissionSet permissions();
}
