package net.neoforged.neoforge.server.permission;

import net.minecraft.server.level.ServerPlayer;
import net.neoforged.neoforge.server.permission.nodes.PermissionDynamicContext;
import net.neoforged.neoforge.server.permission.nodes.PermissionNode;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), PermissionAPI.java
public final class PermissionAPI {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), PermissionAPI.java
    public static native <T> T getPermission(
            ServerPlayer player, PermissionNode<T> node, PermissionDynamicContext<?>... context);
}
