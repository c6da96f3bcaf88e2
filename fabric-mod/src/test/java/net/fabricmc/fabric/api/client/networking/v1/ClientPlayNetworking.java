package net.fabricmc.fabric.api.client.networking.v1;

import madang.fabric.fake.FakeGame;
import madang.fabric.fake.FakeMinecraft;
import net.fabricmc.fabric.api.networking.v1.ServerPlayNetworking;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

public final class ClientPlayNetworking {
    public static boolean canSend(CustomPacketPayload.Type<?> type) {
        return FakeMinecraft.current.canSend(type);
    }

    public static void send(CustomPacketPayload payload) {
        FakeMinecraft.current.send(payload);
    }

    public static <T extends CustomPacketPayload> boolean registerGlobalReceiver(
            CustomPacketPayload.Type<T> type, PlayPayloadHandler<T> handler) {
        ServerPlayNetworking.PlayPayloadHandler<T> receiver = (payload, _) -> handler.receive(payload, null);
        FakeGame.current.clientbound.listen(type, receiver);
        return true;
    }

    public interface PlayPayloadHandler<T extends CustomPacketPayload> {
        void receive(T payload, Context context);
    }

    public interface Context {}
}
