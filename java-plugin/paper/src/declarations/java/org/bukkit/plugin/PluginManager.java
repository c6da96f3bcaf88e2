package org.bukkit.plugin;

import org.bukkit.event.Listener;
import org.bukkit.permissions.Permission;
import org.jspecify.annotations.Nullable;

public interface PluginManager {
    void registerEvents(Listener listener, Plugin plugin);

    void disablePlugin(Plugin plugin);

    @Nullable
    Permission getPermission(String name);

    void addPermission(Permission permission);

    void removePermission(Permission permission);
}
