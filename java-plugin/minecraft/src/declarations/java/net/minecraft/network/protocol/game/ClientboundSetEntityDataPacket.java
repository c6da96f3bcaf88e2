package net.minecraft.network.protocol.game;

import java.util.List;
import net.minecraft.network.protocol.Packet;
import net.minecraft.network.syncher.SynchedEntityData;

// Source: ImageFrame 946840c (Minecraft 26.2), V26_2.java
public record ClientboundSetEntityDataPacket(int id, List<SynchedEntityData.DataValue<?>> values)
        implements Packet<Object> {}
