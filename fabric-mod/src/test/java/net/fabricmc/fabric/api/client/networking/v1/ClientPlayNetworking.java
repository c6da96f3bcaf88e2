package net.fabricmc.fabric.api.client.networking.v1;

import madang.minecraft.fake.FakeGame;
import madang.minecraft.fake.FakeMinecraft;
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
        FakeGame.current.clientbound.listen(type, (payload, _) -> handler.receive(payload, null));
        return true;
    }

    public interface PlayPayloadHandler<T extends CustomPacketPayload> {
        void receive(T payload, Context context);
    }

    public interface Context {}
}
