package madang.neoforge.client;

import madang.minecraft.RawPayload;
import madang.minecraft.client.ClientLoader;
import net.minecraft.client.Minecraft;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.neoforged.neoforge.client.network.ClientPacketDistributor;
import net.neoforged.neoforge.common.extensions.ICommonPacketListener;

/** What the client half needs, in NeoForge's terms. */
final class NeoForgeClientLoader implements ClientLoader {
    @Override
    public boolean canSend(String channel) {
        return serverHas(RawPayload.typeOf(channel));
    }

    /** NeoForge throws if the server has not named the channel. */
    @Override
    public void send(RawPayload payload) {
        if (serverHas(payload.type())) {
            ClientPacketDistributor.sendToServer(payload);
        }
    }

    private static boolean serverHas(CustomPacketPayload.Type<?> type) {
        return Minecraft.getInstance().getConnection() instanceof ICommonPacketListener server
                && server.hasChannel(type);
    }
}
