package net.neoforged.neoforge.network.handling;

import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), IPayloadHandler.java
public interface IPayloadHandler<T extends CustomPacketPayload> {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), IPayloadHandler.java
    void handle(T payload, IPayloadContext context);
}
