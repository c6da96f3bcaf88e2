package madang.neoforge.server;

import madang.minecraft.RawPayload;
import madang.minecraft.server.ServerLoader;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.neoforged.neoforge.common.extensions.ICommonPacketListener;
import net.neoforged.neoforge.network.PacketDistributor;

/** What the server half needs, in NeoForge's terms. */
final class NeoForgeServerLoader implements ServerLoader {
    @Override
    public boolean hasSignedChat() {
        return false;
    }

    @Override
    public boolean hasPermission(ServerPlayer player, String node, boolean byDefault) {
        return NeoForgePermissions.check(player, node, byDefault);
    }

    /** NeoForge throws if the client has not named the channel. */
    @Override
    public void send(ServerGamePacketListenerImpl connection, RawPayload payload) {
        if (connection instanceof ICommonPacketListener listener && listener.hasChannel(payload.type())) {
            PacketDistributor.sendToPlayer(connection.player, payload);
        }
    }
}
