package madang.fabric;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.lang.reflect.Field;
import java.net.InetSocketAddress;
import java.util.Set;
import madang.bridge.Bridge;
import madang.bridge.LogLevel;
import net.minecraft.network.Connection;
import net.minecraft.network.protocol.common.ServerboundResourcePackPacket;
import net.minecraft.server.network.ServerCommonPacketListenerImpl;
import org.jspecify.annotations.Nullable;

/**
 * Watches one player's packets go by, on the network's thread. Fabric API has no event for a resource pack's status, a
 * swing, or a click on an entity that the server does not know.
 */
final class FabricPackets extends ChannelInboundHandlerAdapter {
    private static final String NAME = "madang";
    /** By name, since 26.3 has a punch where earlier versions have a swing. */
    private static final Set<String> CLICKS = Set.of(
            "ServerboundSwingPacket",
            "ServerboundPunchPacket",
            "ServerboundInteractPacket",
            "ServerboundUseItemPacket",
            "ServerboundUseItemOnPacket");

    private final Bridge<FabricPlayer> bridge;
    private final FabricPlayer player;

    private FabricPackets(Bridge<FabricPlayer> bridge, FabricPlayer player) {
        this.bridge = bridge;
        this.player = player;
    }

    /** Starts watching, and returns the server's end of the connection: Minecraft keeps no name from the handshake. */
    static @Nullable String watch(Bridge<FabricPlayer> bridge, FabricPlayer player) {
        try {
            Object connection = read(ServerCommonPacketListenerImpl.class, "connection", player.connection());
            Channel channel = (Channel) read(Connection.class, "channel", connection);
            // A player who is sent back to be configured joins again on the same channel.
            if (channel.pipeline().get(NAME) != null) {
                channel.pipeline().remove(NAME);
            }
            channel.pipeline().addBefore("packet_handler", NAME, new FabricPackets(bridge, player));
            return channel.localAddress() instanceof InetSocketAddress address
                    ? address.getAddress().getHostAddress()
                    : null;
        } catch (ReflectiveOperationException | RuntimeException e) {
            FabricGame.log(LogLevel.WARN, "A player's clicks cannot be heard, so they must type their moves: " + e);
            return null;
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object packet) {
        if (packet instanceof ServerboundResourcePackPacket pack) {
            bridge.pack(player, pack.id(), pack.action().name());
        } else if (CLICKS.contains(packet.getClass().getSimpleName())) {
            player.press();
        }
        context.fireChannelRead(packet);
    }

    private static Object read(Class<?> owner, String name, Object from) throws ReflectiveOperationException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field.get(from);
    }
}
