package org.bukkit.event.hanging;

import org.bukkit.entity.Hanging;

public class HangingBreakEvent {
    public enum RemoveCause {
        OBSTRUCTION,
        PHYSICS
    }

    public native Hanging getEntity();

    public native RemoveCause getCause();

    public native void setCancelled(boolean cancel);
}
