package org.bukkit.event.player;

import java.util.UUID;
import net.kyori.adventure.text.Component;

public class AsyncPlayerPreLoginEvent {
    public native UUID getUniqueId();

    public native String getName();

    public native Result getLoginResult();

    public native void disallow(Result result, Component message);

    public enum Result {
        ALLOWED,
        KICK_OTHER
    }
}
