package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

public class ProjectileHitEvent {
    public native @Nullable Entity getHitEntity();

    public native void setCancelled(boolean cancel);
}
