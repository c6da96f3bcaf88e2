package net.fabricmc.fabric.api.networking.v1;

import static java.nio.charset.StandardCharsets.UTF_8;

import madang.fabric.fake.FakeGame;
import madang.fabric.fake.FakePlayer;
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
        String data = FakeGame.current.clientbound.encode(payload).toString(UTF_8);
        ((FakePlayer) player)
                .connection
                .received()
                .payloads
                .add(payload.type().id().id() + " " + data);
        FakeGame.current.clientbound.offer(payload);
    }
}
