package org.bukkit.event.player;

import org.bukkit.event.block.Action;

public class PlayerInteractEvent extends PlayerEvent {
    public native Action getAction();
}
