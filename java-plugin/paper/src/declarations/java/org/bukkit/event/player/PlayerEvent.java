package org.bukkit.event.player;

import org.bukkit.entity.Player;

public abstract class PlayerEvent {
    public native Player getPlayer();
}
