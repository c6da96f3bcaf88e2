package org.bukkit.event.player;

import org.bukkit.entity.Entity;

public class PlayerInteractEntityEvent extends PlayerEvent {
    public native Entity getRightClicked();

    public native void setCancelled(boolean cancel);
}
