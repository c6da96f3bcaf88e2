package madang.standalone;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import net.kyori.adventure.text.TextComponent;
import net.minestom.server.MinecraftServer;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.login.LoginDisconnectPacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on the whole server, with no socket. */
class AccessCommandsTest {
    @TempDir
    Path folder;

    private MinestomDriver server;

    @BeforeEach
    void start() throws StartException {
        server = new MinestomDriver(folder, "--op", "Owner");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aKickedPlayerMayComeBackAndABannedOneOnlyAfterAPardon() {
        MinestomClient troll = join("Troll", "en_us");
        console("kick troll", "Kicked Troll.");
        assertFalse(troll.isOnline());
        assertEquals("", login("Troll", UUID.randomUUID()));

        MinestomClient again = join("Troll", "en_us");
        console("ban Troll too loud", "Banned Troll.");
        assertFalse(again.isOnline());
        assertTrue(login("TROLL", UUID.randomUUID()).contains("사유: too loud"));
        console("banlist", "Banned (1): Troll");

        console("pardon troll", "Pardoned troll.");
        assertEquals("", login("Troll", UUID.randomUUID()));
    }

    @Test
    void aBanStopsALoginThatIsAlreadyUnderWay() {
        assertEquals("", login("Troll", UUID.randomUUID()));
        console("ban Troll", "Banned Troll.");

        assertFalse(join("Troll", "en_us").isOnline());
    }

    @Test
    void anOperatorHasTheCommandsAtOnceAndLosesThemAtOnce() {
        MinestomClient mina = join("Mina", "ko_kr");
        assertEquals(List.of(), mina.complete("/whitelist "));

        console("op Mina", "Made Mina an operator.");
        assertEquals(List.of("on", "off"), mina.complete("/whitelist o"));
        assertEquals(List.of("Mina"), mina.complete("/whitelist add m"));
        mina.command("whitelist add Sora");
        tickUntil(mina.received().messages, "Sora 님을 화이트리스트에 넣었어요.");

        console("deop Mina", "Mina is no longer an operator.");
        mina.command("op Mina");
        console("deop Mina", "Mina is not an operator.");
        assertFalse(Commands.isOperator(mina.getPlayer()));
    }

    @Test
    void theWhitelistKeepsStrangersOutAndSendsNobodyAway() {
        MinestomClient mina = join("Mina", "ko_kr");
        console("whitelist add Sora", "Added Sora");
        console("whitelist on", "The whitelist is on.");

        assertTrue(mina.isOnline());
        assertTrue(login("Mina", UUID.randomUUID()).contains("whitelist"));
        assertEquals("", login("Sora", UUID.randomUUID()) + login("Owner", UUID.randomUUID()));
        console("whitelist list", "The whitelist is on, with 1: Sora");
    }

    @Test
    void behindAProxyABanHasTheIdOfSomeoneWhoHasJustLeft() throws Exception {
        Path secret = Files.writeString(folder.resolve("forwarding.secret"), "s3cret");
        server.close();
        server = new MinestomDriver(folder, "--velocity", secret.toString());
        UUID id = UUID.randomUUID();
        assertEquals("", login("Troll", id));

        console("ban troll", "Banned Troll.");

        assertTrue(login("Angel", id).contains("banned"));
        assertEquals("", login("Troll", UUID.randomUUID()));
    }

    @Test
    void aWrongCommandSaysWhatIsWrong() {
        console("ban", "Write it like this: ban PLAYER [REASON]");
        console("op Alex Mina", "Write it like this: op PLAYER");
        console("whitelist maybe", "whitelist on, whitelist off, whitelist add PLAYER");
        console("ban @a", "not a player's name or id: @a");
        console("kick Nobody", "Nobody is not online.");
        console("pardon Nobody", "Nobody is not banned.");
        console("deop owner", "--op names them");
    }

    @Test
    void aDamagedListStopsTheNextStart() throws Exception {
        Files.writeString(folder.resolve("bans.txt"), "Troll, Imp");
        console("ban Goblin", "bans.txt, line 1");

        Options options = Options.parse(List.of("--dir", folder.toString()));
        assertThrows(StartException.class, () -> new Server(options));
    }

    private MinestomClient join(String name, String locale) {
        MinestomClient client = new MinestomClient(name, locale, false);
        server.tick();
        return client;
    }

    private void console(String line, String reply) {
        int before = server.consoleLines().size();
        server.console(line);
        tickUntil(() -> server.consoleLines().stream().skip(before).iterator(), reply);
    }

    private void tickUntil(Iterable<String> lines, String part) {
        for (int tick = 0; tick < 2000; tick++) {
            server.tick();
            for (String line : lines) {
                if (line.contains(part)) {
                    return;
                }
            }
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
        throw new AssertionError("no \"" + part + "\" in " + String.join("\n", lines));
    }

    /** The first step of a login. Gives what the player is turned away with, or nothing. */
    private static String login(String name, UUID id) {
        StringBuilder refusal = new StringBuilder();
        PlayerConnection connection = new PlayerConnection() {
            @Override
            public void sendPacket(SendablePacket packet) {
                if (packet instanceof LoginDisconnectPacket(TextComponent reason)) {
                    refusal.append(reason.content());
                }
            }

            @Override
            public SocketAddress getRemoteAddress() {
                return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
            }
        };
        connection.setServerState(ConnectionState.LOGIN);
        GameProfile profile = new GameProfile(id, name);
        // Minestom insists on a virtual thread for a login.
        CompletableFuture.runAsync(
                        () -> MinecraftServer.getConnectionManager().transitionLoginToConfig(connection, profile),
                        Thread::startVirtualThread)
                .join();
        return refusal.toString();
    }
}
