package net.fabricmc.fabric.api.client.networking.v1;

import madang.fabric.fake.FakeMinecraft;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

public final class ClientPlayNetworking {
    public static boolean canSend(CustomPacketPayload.Type<?> type) {
        return FakeMinecraft.current.canSend(type);
    }

    public static void send(CustomPacketPayload payload) {
        FakeMinecraft.current.send(payload);
    }
}
