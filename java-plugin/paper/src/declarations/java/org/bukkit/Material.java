package org.bukkit;

public enum Material {
    PAPER,
    FILLED_MAP;

    public native boolean isAir();

    public native boolean isSolid();
}
