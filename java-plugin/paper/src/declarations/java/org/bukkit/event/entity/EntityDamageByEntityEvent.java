package org.bukkit.event.entity;

import org.bukkit.entity.Entity;

public class EntityDamageByEntityEvent {
    public native Entity getEntity();

    public native Entity getDamager();
}
