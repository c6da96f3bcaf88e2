package org.bukkit.permissions;

public class Permission {
    public Permission(String name, String description, PermissionDefault byDefault) {}
}
