package net.neoforged.neoforge.network;

import madang.minecraft.fake.FakeConnection;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.server.level.ServerPlayer;
import net.neoforged.neoforge.common.extensions.ICommonPacketListener;

public final class PacketDistributor {
    public static void sendToPlayer(ServerPlayer player, CustomPacketPayload payload, CustomPacketPayload... more) {
        if (!((ICommonPacketListener) player.connection).hasChannel(payload.type())) {
            throw new UnsupportedOperationException("the client has not named " + payload.type());
        }
        ((FakeConnection) player.connection).receive(payload);
    }
}
