package net.fabricmc.fabric.api.permission.v1;

import net.minecraft.resources.Identifier;

// Source: Fabric API 9efbee3 (official names), PermissionContextOwner.java
public interface PermissionContextOwner {
    // Source: Fabric API 9efbee3 (official names), PermissionContextOwner.java
    boolean checkPermission(Identifier permission, boolean byDefault);
}
