package org.bukkit.event.entity;

import org.bukkit.entity.Entity;

public class EntityDamageEvent {
    public native Entity getEntity();

    public native void setCancelled(boolean cancel);
}
