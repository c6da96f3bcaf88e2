package net.minecraft.server.permissions;

// Source: LuckPerms 9b4fe67 (Minecraft 26.2), FabricPermissionsListener.java
public interface PermissionSet {
    // Source: LuckPerms 9b4fe67 (Minecraft 26.2), FabricPermissionsListener.java
    boolean hasPermission(Permission permission);
}
