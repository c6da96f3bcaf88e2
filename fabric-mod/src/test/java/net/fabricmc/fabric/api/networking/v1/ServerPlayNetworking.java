package net.fabricmc.fabric.api.networking.v1;

import madang.fabric.fake.FakeGame;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.server.level.ServerPlayer;

public final class ServerPlayNetworking {
    public static <T extends CustomPacketPayload> boolean registerGlobalReceiver(
            CustomPacketPayload.Type<T> type, PlayPayloadHandler<T> handler) {
        FakeGame.current.network.listen(type, handler);
        return true;
    }

    public interface PlayPayloadHandler<T extends CustomPacketPayload> {
        void receive(T payload, Context context);
    }

    public interface Context {
        ServerPlayer player();
    }

    public static void send(ServerPlayer player, CustomPacketPayload payload) {
        FakeGame.current.clientbound.offer(payload);
    }
}
