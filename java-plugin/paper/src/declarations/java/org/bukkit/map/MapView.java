package org.bukkit.map;

import java.util.List;

public interface MapView {
    int getId();

    List<MapRenderer> getRenderers();

    void addRenderer(MapRenderer renderer);

    boolean removeRenderer(MapRenderer renderer);
}
