package madang.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.local.LocalAddress;
import io.netty.channel.local.LocalChannel;
import io.netty.channel.local.LocalIoHandler;
import io.netty.channel.local.LocalServerChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import madang.bridge.contract.Drill;
import madang.bridge.contract.Scene;
import madang.fabric.fake.FakeFabric;
import madang.minecraft.fake.FakeGame;
import madang.minecraft.fake.FakeServer;
import net.minecraft.network.protocol.handshake.ClientIntentionPacket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A real Netty server, within this process, that fills each pipeline as the game does. */
@Timeout(120)
class TypedAddressTest {
    private final EventLoopGroup network = new MultiThreadIoEventLoopGroup(1, LocalIoHandler.newFactory());
    private final BlockingQueue<Channel> greeted = new LinkedBlockingQueue<>();

    @AfterEach
    void close() {
        var _ = network.shutdownGracefully();
    }

    @Test
    void eachPlayerIsKnownByTheHostThatTheyTypedAlsoOnAPortOpenedLater(@TempDir Path folder) throws Exception {
        FakeGame game = FakeFabric.launch(folder);
        new MadangMod().onInitialize();
        ChannelFuture first = listen();
        try (FakeServer server = new FakeServer(first)) {
            server.singlePlayerOwner = "Alex";
            Scene scene = new Scene(server);
            server.nextChannel = connect(first, "play.example.com");
            assertEquals(
                    List.of("host play.example.com"), Drill.join(scene, "Alex").heard());

            ChannelFuture lan = listen();
            server.getConnection().add(lan);
            server.published = true;
            scene.pass(1);
            server.nextChannel = connect(lan, "203.0.113.9");
            assertEquals(List.of("host 203.0.113.9"), Drill.join(scene, "Steve").heard());
        }
        assertEquals(List.of(), game.complaints);
    }

    private ChannelFuture listen() throws InterruptedException {
        return new ServerBootstrap()
                .group(network)
                .channel(LocalServerChannel.class)
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline().addLast("packet_handler", new ChannelInboundHandlerAdapter() {
                            @Override
                            public void channelRead(ChannelHandlerContext context, Object packet) {
                                greeted.add(channel);
                            }
                        });
                    }
                })
                .bind(LocalAddress.ANY)
                .sync();
    }

    /** Returns the server's end, once the game has had the handshake. */
    private Channel connect(ChannelFuture port, String host) throws InterruptedException {
        new Bootstrap()
                .group(network)
                .channel(LocalChannel.class)
                .handler(new ChannelInboundHandlerAdapter())
                .connect(port.channel().localAddress())
                .sync()
                .channel()
                .writeAndFlush(new ClientIntentionPacket() {
                    @Override
                    public String hostName() {
                        return host;
                    }
                })
                .sync();
        return greeted.take();
    }
}
