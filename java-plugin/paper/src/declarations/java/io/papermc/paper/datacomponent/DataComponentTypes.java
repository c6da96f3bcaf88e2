package io.papermc.paper.datacomponent;

import io.papermc.paper.datacomponent.item.MapId;

public final class DataComponentTypes {
    public static DataComponentType.Valued<MapId> MAP_ID;
}
