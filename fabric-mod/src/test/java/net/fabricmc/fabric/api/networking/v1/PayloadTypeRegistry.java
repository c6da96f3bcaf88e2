package net.fabricmc.fabric.api.networking.v1;

import madang.minecraft.fake.FakeGame;
import madang.minecraft.fake.FakeNetwork;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.RegistryFriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

public interface PayloadTypeRegistry<B extends FriendlyByteBuf> {
    static PayloadTypeRegistry<RegistryFriendlyByteBuf> serverboundPlay() {
        return () -> FakeGame.current.network;
    }

    static PayloadTypeRegistry<RegistryFriendlyByteBuf> clientboundPlay() {
        return () -> FakeGame.current.clientbound;
    }

    FakeNetwork network();

    default <T extends CustomPacketPayload> CustomPacketPayload.TypeAndCodec<? super B, T> register(
            CustomPacketPayload.Type<T> type, StreamCodec<? super B, T> codec) {
        network().register(type, codec);
        return new CustomPacketPayload.TypeAndCodec<>();
    }
}
