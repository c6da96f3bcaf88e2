package madang.fabric.server;

import madang.minecraft.RawPayload;
import madang.minecraft.server.ServerLoader;
import net.fabricmc.fabric.api.networking.v1.ServerPlayNetworking;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.ServerGamePacketListenerImpl;

/** What the server half needs, in Fabric's terms. */
final class FabricServerLoader implements ServerLoader {
    @Override
    public boolean hasSignedChat() {
        return true;
    }

    @Override
    public boolean hasPermission(ServerPlayer player, String node, boolean byDefault) {
        return FabricPermissions.check(player, node, byDefault);
    }

    @Override
    public void send(ServerGamePacketListenerImpl connection, RawPayload payload) {
        ServerPlayNetworking.send(connection.player, payload);
    }
}
