package org.bukkit.plugin;

import org.bukkit.Server;

public interface Plugin {
    boolean isEnabled();

    Server getServer();
}
