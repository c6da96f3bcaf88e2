package madang.minecraft.server;

import madang.minecraft.RawPayload;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.ServerGamePacketListenerImpl;

/** What the server half needs from a mod loader. */
public interface ServerLoader {
    /** Whether it reports chat through {@link ServerHalf#signedChat}, and not {@link ServerHalf#chat}. */
    boolean hasSignedChat();

    /** What a permission mod says of a node such as {@code madang.play}. */
    boolean hasPermission(ServerPlayer player, String node, boolean byDefault);

    /** Sends a plugin message, on a channel that is Madang's. */
    void send(ServerGamePacketListenerImpl connection, RawPayload payload);
}
