package org.bukkit.entity;

import java.util.Locale;
import org.bukkit.plugin.Plugin;

public interface Player extends Entity {
    double getEyeHeight();

    boolean isSprinting();

    Locale locale();

    void sendPluginMessage(Plugin source, String channel, byte[] message);

    void updateCommands();
}
