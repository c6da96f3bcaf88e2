package madang.minecraft.server;

import io.netty.channel.Channel;
import java.lang.reflect.Field;
import java.net.InetSocketAddress;
import net.minecraft.network.Connection;
import net.minecraft.server.network.ServerCommonPacketListenerImpl;
import org.jspecify.annotations.Nullable;

/** The way to a player's Netty channel, which the game keeps private. */
final class PlayerChannel {
    /** The game's own handler, the last in every player's pipeline. */
    static final String GAME_HANDLER = "packet_handler";

    private PlayerChannel() {}

    static Channel of(ServerCommonPacketListenerImpl listener) throws ReflectiveOperationException {
        Object connection = read(ServerCommonPacketListenerImpl.class, "connection", listener);
        return (Channel) read(Connection.class, "channel", connection);
    }

    /** The server's end of the connection. Single player has no socket. */
    static @Nullable String localAddress(Channel channel) {
        return channel.localAddress() instanceof InetSocketAddress address
                ? address.getAddress().getHostAddress()
                : null;
    }

    static Object read(Class<?> owner, String name, Object from) throws ReflectiveOperationException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field.get(from);
    }
}
