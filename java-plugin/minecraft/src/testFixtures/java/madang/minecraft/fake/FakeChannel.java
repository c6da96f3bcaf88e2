package madang.minecraft.fake;

import static org.junit.jupiter.api.Assertions.assertSame;

import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import madang.bridge.contract.RecordingClient;

/** A real Netty pipeline with no socket, which ends in a handler of Minecraft's name. */
final class FakeChannel extends EmbeddedChannel {
    FakeChannel() {
        pipeline().addLast("packet_handler", new ChannelInboundHandlerAdapter());
    }

    void deliver(Object packet) {
        writeInbound(packet);
        assertSame(packet, readInbound(), "the game never got the packet");
    }

    void send(Object packet) {
        writeOutbound(packet);
        assertSame(packet, readOutbound(), "the client never got the packet");
    }

    @Override
    protected SocketAddress localAddress0() {
        return new InetSocketAddress(InetAddress.ofLiteral(RecordingClient.HOST), 25565);
    }

    record ServerboundSwingPacket() {}

    record ServerboundAttackPacket() {}

    record ServerboundInteractPacket() {}

    record ClientboundPlayerRotationPacket() {}
}
