package madang.minecraft.fake;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.minecraft.client.KeyMapping;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientPacketListener;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.client.renderer.texture.TextureManager;
import net.minecraft.network.Connection;
import net.minecraft.network.chat.Component;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

/** The player's own game, at the title screen or on a server. */
public final class FakeMinecraft extends Minecraft {
    public static FakeMinecraft current;

    public final List<String> sent = new ArrayList<>();
    public final List<String> chat = new ArrayList<>();
    public final FakeScreen screen = new FakeScreen();
    public final Map<String, KeyMapping> keys = new HashMap<>();
    public boolean paused;
    private Listener connection;
    private Optional<FakeConnection> madangServer = Optional.empty();

    public static FakeMinecraft launch() {
        FakeGame.current.isClient = true;
        current = new FakeMinecraft();
        current.options.languageCode = "en_us";
        current.player = new LocalPlayer() {
            @Override
            public void sendSystemMessage(Component message) {
                current.chat.add(message.toString());
            }

            @Override
            public void sendOverlayMessage(Component message) {}
        };
        return current;
    }

    /** Joins the given server, or one that does not have Madang. */
    public void join(Optional<FakeConnection> server) {
        madangServer = server;
        connection = FakeGame.current.loader.connectClient();
        FakeGame.current.loader.joinClient(connection);
    }

    public void pass(int ticks) {
        for (int i = 0; i < ticks; i++) {
            FakeGame.current.loader.tickClient();
            if (!paused) {
                madangServer.ifPresent(there -> there.server.tick());
            }
        }
    }

    public boolean canSend(CustomPacketPayload.Type<?> type) {
        return madangServer.isPresent() && FakeGame.current.network.listensOn(type.id());
    }

    public void send(CustomPacketPayload payload) {
        FakeNetwork network = FakeGame.current.network;
        sent.add(payload.type().id().id());
        madangServer.ifPresent(
                there -> network.deliver(there.player, payload.type().id(), network.encode(payload)));
    }

    @Override
    public ClientPacketListener getConnection() {
        return connection;
    }

    @Override
    public TextureManager getTextureManager() {
        return screen.textureManager;
    }

    @Override
    public boolean isPaused() {
        return paused;
    }

    /** The client's end of its connection. */
    public static class Listener extends ClientPacketListener {
        @Override
        public void sendCommand(String line) {
            current.sent.add("/" + line);
        }

        @Override
        public Connection getConnection() {
            return new Connection() {
                @Override
                public SocketAddress getRemoteAddress() {
                    return new InetSocketAddress(InetAddress.getLoopbackAddress(), 25565);
                }
            };
        }
    }
}
