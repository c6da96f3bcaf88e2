package net.neoforged.neoforge.common.extensions;

import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), ICommonPacketListener.java
public interface ICommonPacketListener {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), ICommonPacketListener.java
    boolean hasChannel(CustomPacketPayload.Type<?> type);
}
