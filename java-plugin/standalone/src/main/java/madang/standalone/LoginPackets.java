package madang.standalone;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import madang.bridge.LogText;
import net.minestom.server.Auth;
import net.minestom.server.MinecraftServer;
import net.minestom.server.listener.preplay.LoginListener;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.client.login.ClientLoginPluginResponsePacket;
import net.minestom.server.network.packet.client.login.ClientLoginStartPacket;
import net.minestom.server.network.player.PlayerConnection;

/** The first steps of a login, for which Minestom has no events. */
final class LoginPackets {
    private static final int SIGNATURE_BYTES = 32;
    /** Anyone who finds the port can be refused as often as they like. */
    private static final long QUIET_NANOS = Duration.ofMinutes(1).toNanos();

    private final Auth auth;
    private final Map<String, Long> lastWarned = new HashMap<>();

    LoginPackets(Auth auth) {
        this.auth = auth;
    }

    void register() {
        var listeners = MinecraftServer.getPacketListenerManager();
        listeners.setListener(ConnectionState.LOGIN, ClientLoginStartPacket.class, LoginPackets::start);
        listeners.setListener(ConnectionState.LOGIN, ClientLoginPluginResponsePacket.class, this::forwarded);
    }

    /** Minestom logs the name that a client claims when its sign-in fails. */
    private static void start(ClientLoginStartPacket packet, PlayerConnection connection) {
        String name = LogText.oneLine(packet.username());
        LoginListener.loginStartListener(new ClientLoginStartPacket(name, packet.profileId()), connection);
    }

    /** Minestom tells only the player why the proxy's word was refused, and they cannot mend it. */
    private void forwarded(ClientLoginPluginResponsePacket packet, PlayerConnection connection) {
        if (auth instanceof Auth.Velocity velocity) {
            byte[] details = packet.data();
            if (details == null || details.length <= SIGNATURE_BYTES) {
                warn("A login was refused because no proxy forwarded it. Players must join through Velocity,"
                        + " with player-info-forwarding-mode = \"modern\" in its velocity.toml.");
            } else if (!velocity.checkIntegrity(NetworkBuffer.wrap(details, 0, details.length))) {
                warn("A login was refused because the proxy's forwarding secret is not this server's."
                        + " Give --velocity a copy of the proxy's forwarding.secret, and restart.");
            }
        }
        LoginListener.loginPluginResponseListener(packet, connection);
    }

    private synchronized void warn(String line) {
        long now = System.nanoTime();
        Long last = lastWarned.get(line);
        if (last == null || now - last > QUIET_NANOS) {
            lastWarned.put(line, now);
            Console.LOG.warn(line);
        }
    }
}
