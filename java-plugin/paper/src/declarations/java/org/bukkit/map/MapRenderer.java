package org.bukkit.map;

import org.bukkit.entity.Player;

public abstract class MapRenderer {
    public MapRenderer(boolean contextual) {}

    public abstract void render(MapView map, MapCanvas canvas, Player player);
}
