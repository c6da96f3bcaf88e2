package net.minecraft.core.component;

import net.minecraft.world.level.saveddata.maps.MapId;

// Source: Paper 26.2, CraftMetaMap.java
public class DataComponents {
    // Source: Paper 26.2, CraftMetaMap.java
    public static DataComponentType<MapId> MAP_ID;
}
