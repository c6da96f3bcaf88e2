package net.neoforged.neoforge.server.permission.nodes;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), PermissionTypes.java
public final class PermissionTypes {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), PermissionTypes.java
    public static PermissionType<Boolean> BOOLEAN;
}
