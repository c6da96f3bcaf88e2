package net.minecraft.network.protocol.game;

import net.minecraft.network.protocol.Packet;

public class ClientboundRemoveEntitiesPacket implements Packet<Object> {
    public final int[] ids;

    public ClientboundRemoveEntitiesPacket(int... ids) {
        this.ids = ids;
    }
}
