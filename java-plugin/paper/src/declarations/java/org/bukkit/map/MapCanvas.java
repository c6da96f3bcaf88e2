package org.bukkit.map;

public interface MapCanvas {
    void setPixel(int x, int y, byte color);
}
