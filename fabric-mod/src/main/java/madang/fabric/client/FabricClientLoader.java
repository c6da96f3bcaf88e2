package madang.fabric.client;

import madang.minecraft.RawPayload;
import madang.minecraft.client.ClientLoader;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;

/** What the client half needs, in Fabric's terms. */
final class FabricClientLoader implements ClientLoader {
    @Override
    public boolean canSend(String channel) {
        return ClientPlayNetworking.canSend(RawPayload.typeOf(channel));
    }

    @Override
    public void send(RawPayload payload) {
        ClientPlayNetworking.send(payload);
    }
}
