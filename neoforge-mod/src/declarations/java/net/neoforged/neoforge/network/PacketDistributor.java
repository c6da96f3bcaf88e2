package net.neoforged.neoforge.network;

import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.server.level.ServerPlayer;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), PacketDistributor.java
public final class PacketDistributor {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), PacketDistributor.java
    public static native void sendToPlayer(
            ServerPlayer player, CustomPacketPayload payload, CustomPacketPayload... more);
}
