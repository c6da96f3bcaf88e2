package net.minecraft.network.protocol.game;

import java.util.List;
import java.util.Optional;
import net.minecraft.network.protocol.Packet;
import net.minecraft.world.level.saveddata.maps.MapId;
import net.minecraft.world.level.saveddata.maps.MapItemSavedData;

// Source: ImageFrame 946840c (Minecraft 26.2), V26_2.java
public record ClientboundMapItemDataPacket(
        MapId map, byte scale, boolean locked, Optional<List<Object>> icons, Optional<MapItemSavedData.MapPatch> patch)
        implements Packet<Object> {}
