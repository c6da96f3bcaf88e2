package net.fabricmc.fabric.api.networking.v1;

import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.RegistryFriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

// Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), PayloadTypeRegistry.java
public interface PayloadTypeRegistry<B extends FriendlyByteBuf> {
    // Source: LuckPerms 9b4fe67 (Minecraft 26.2), PluginMessageMessenger.java
    static PayloadTypeRegistry<RegistryFriendlyByteBuf> serverboundPlay() {
        return null;
    }

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), PayloadTypeRegistry.java
    <T extends CustomPacketPayload> CustomPacketPayload.TypeAndCodec<? super B, T> register(
            CustomPacketPayload.Type<T> type, StreamCodec<? super B, T> codec);

    // Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModNetworkingBasic.java
    static PayloadTypeRegistry<RegistryFriendlyByteBuf> clientboundPlay() {
        return null;
    }
}
