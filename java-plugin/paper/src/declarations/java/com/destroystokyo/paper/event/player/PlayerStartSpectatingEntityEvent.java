package com.destroystokyo.paper.event.player;

import org.bukkit.entity.Entity;

public class PlayerStartSpectatingEntityEvent {
    public native Entity getNewSpectatorTarget();

    public native void setCancelled(boolean cancel);
}
