package net.neoforged.neoforge.client.network;

import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), ClientPacketDistributor.java
public final class ClientPacketDistributor {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), ClientPacketDistributor.java
    public static native void sendToServer(CustomPacketPayload payload, CustomPacketPayload... more);
}
