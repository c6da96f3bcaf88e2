package net.minecraft.network.protocol.common.custom;

import net.minecraft.resources.Identifier;

// Source: LuckPerms 9b4fe67 (Minecraft 26.2), PluginMessageMessenger.java
@SuppressWarnings("UnusedTypeParameter")
public interface CustomPacketPayload {
    // Source: LuckPerms 9b4fe67 (Minecraft 26.2), PluginMessageMessenger.java
    Type<? extends CustomPacketPayload> type();

    // Source: LuckPerms 9b4fe67 (Minecraft 26.2), PluginMessageMessenger.java
    record Type<T extends CustomPacketPayload>(Identifier id) {}

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ServerboundCustomPayloadPacket.java.patch
    record TypeAndCodec<B, T>() {}
}
