package madang.minecraft.server;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.util.AttributeKey;
import java.util.List;
import net.minecraft.network.protocol.handshake.ClientIntentionPacket;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.network.ServerConnectionListener;
import org.jspecify.annotations.Nullable;

/**
 * The host that each player typed, which behind a router is the only address at which they can fetch a pack. It is in
 * a connection's first packet, and the game does not keep it.
 */
final class TypedAddress {
    private static final String NAME = "madang_address";
    private static final AttributeKey<String> HOST = AttributeKey.valueOf("madang:host");

    private TypedAddress() {}

    /** Watches every port that the server has open now. */
    static void watch(MinecraftServer server) {
        List<?> ports;
        try {
            ports = (List<?>) PlayerChannel.read(ServerConnectionListener.class, "channels", server.getConnection());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        for (Object port : List.copyOf(ports)) {
            Channel listening = ((ChannelFuture) port).channel();
            if (listening.pipeline().get(NAME) == null) {
                listening.pipeline().addFirst(NAME, new OnAccept());
            }
        }
    }

    static @Nullable String of(Channel channel) {
        return channel.attr(HOST).get();
    }

    /** What a listening channel reads is each new connection, whose pipeline is still empty. */
    private static final class OnAccept extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object accepted) {
            if (accepted instanceof Channel connection) {
                connection.pipeline().addFirst(new OnActive());
            }
            context.fireChannelRead(accepted);
        }
    }

    /** By now the game has filled the pipeline, and has read nothing. */
    private static final class OnActive extends ChannelInboundHandlerAdapter {
        @Override
        public void channelActive(ChannelHandlerContext context) {
            if (context.pipeline().get(PlayerChannel.GAME_HANDLER) != null) {
                context.pipeline().addBefore(PlayerChannel.GAME_HANDLER, NAME, new OnFirstPacket());
            }
            context.fireChannelActive();
            leave(context, this);
        }
    }

    private static final class OnFirstPacket extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object packet) {
            if (packet instanceof ClientIntentionPacket handshake) {
                context.channel().attr(HOST).set(handshake.hostName());
                leave(context, this);
            }
            context.fireChannelRead(packet);
        }
    }

    private static void leave(ChannelHandlerContext context, ChannelInboundHandlerAdapter handler) {
        if (!context.isRemoved()) {
            context.pipeline().remove(handler);
        }
    }
}
