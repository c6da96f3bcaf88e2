package io.papermc.paper.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.event.player.PlayerEvent;

public class PrePlayerAttackEntityEvent extends PlayerEvent {
    public native Entity getAttacked();

    public native void setCancelled(boolean cancel);
}
