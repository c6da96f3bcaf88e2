package org.bukkit.scoreboard;

public enum DisplaySlot {
    SIDEBAR
}
