package org.bukkit.plugin.java;

import io.papermc.paper.plugin.lifecycle.event.LifecycleEventManager;
import java.io.File;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.plugin.Plugin;

public abstract class JavaPlugin implements Plugin {
    @Override
    public native Server getServer();

    public native File getDataFolder();

    @Override
    public native LifecycleEventManager getLifecycleManager();

    @Override
    public native Logger getLogger();

    @Override
    public native boolean isEnabled();

    public native void onEnable();

    public native void onDisable();
}
