package org.bukkit.event;

public enum EventPriority {
    LOWEST,
    NORMAL,
    HIGHEST,
    MONITOR
}
