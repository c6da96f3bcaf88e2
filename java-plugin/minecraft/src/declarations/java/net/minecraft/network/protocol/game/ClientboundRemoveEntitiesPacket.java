package net.minecraft.network.protocol.game;

import net.minecraft.network.protocol.Packet;

// Source: DecentHolograms 470c253 (Minecraft 26.2), EntityPacketsBuilder.java
public class ClientboundRemoveEntitiesPacket implements Packet<Object> {
    // Unconfirmed: open source passes it one int, which does not show that it takes several.
    public ClientboundRemoveEntitiesPacket(int... ids) {}
}
