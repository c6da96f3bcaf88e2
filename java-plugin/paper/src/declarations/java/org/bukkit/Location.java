package org.bukkit;

public class Location {
    public Location(World world, double x, double y, double z) {}

    public native int getBlockX();

    public native int getBlockZ();
}
