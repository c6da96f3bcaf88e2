package net.neoforged.neoforge.network.registration;

import net.minecraft.network.RegistryFriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.neoforged.neoforge.network.handling.IPayloadHandler;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), PayloadRegistrar.java
public class PayloadRegistrar {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), PayloadRegistrar.java
    public native PayloadRegistrar optional();

    // Source: NeoForge 272ac27 (Minecraft 26.1.2), PayloadRegistrar.java
    public native <T extends CustomPacketPayload> PayloadRegistrar playToServer(
            CustomPacketPayload.Type<T> type,
            StreamCodec<? super RegistryFriendlyByteBuf, T> codec,
            IPayloadHandler<T> handler);

    // Source: NeoForge 272ac27 (Minecraft 26.1.2), PayloadRegistrar.java
    public native <T extends CustomPacketPayload> PayloadRegistrar playBidirectional(
            CustomPacketPayload.Type<T> type,
            StreamCodec<? super RegistryFriendlyByteBuf, T> codec,
            IPayloadHandler<T> onServer,
            IPayloadHandler<T> onClient);
}
