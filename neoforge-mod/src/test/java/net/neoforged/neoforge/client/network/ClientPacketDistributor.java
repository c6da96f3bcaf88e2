package net.neoforged.neoforge.client.network;

import madang.minecraft.fake.FakeMinecraft;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

public final class ClientPacketDistributor {
    public static void sendToServer(CustomPacketPayload payload, CustomPacketPayload... more) {
        if (!FakeMinecraft.current.canSend(payload.type())) {
            throw new UnsupportedOperationException("the server has not named " + payload.type());
        }
        FakeMinecraft.current.send(payload);
    }
}
