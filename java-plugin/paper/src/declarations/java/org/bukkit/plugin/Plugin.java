package org.bukkit.plugin;

import io.papermc.paper.plugin.lifecycle.event.LifecycleEventManager;
import java.util.logging.Logger;
import org.bukkit.Server;

public interface Plugin {
    boolean isEnabled();

    Server getServer();

    Logger getLogger();

    LifecycleEventManager getLifecycleManager();
}
