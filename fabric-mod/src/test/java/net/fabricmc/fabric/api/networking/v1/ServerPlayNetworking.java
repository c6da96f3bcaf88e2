package net.fabricmc.fabric.api.networking.v1;

import madang.minecraft.fake.FakeGame;
import madang.minecraft.fake.FakePlayer;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.server.level.ServerPlayer;

public final class ServerPlayNetworking {
    public static <T extends CustomPacketPayload> boolean registerGlobalReceiver(
            CustomPacketPayload.Type<T> type, PlayPayloadHandler<T> handler) {
        FakeGame.current.network.listen(type, (payload, sender) -> handler.receive(payload, () -> sender));
        return true;
    }

    public interface PlayPayloadHandler<T extends CustomPacketPayload> {
        void receive(T payload, Context context);
    }

    public interface Context {
        ServerPlayer player();
    }

    public static void send(ServerPlayer player, CustomPacketPayload payload) {
        ((FakePlayer) player).client.receive(payload);
    }
}
