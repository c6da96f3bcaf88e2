package madang.neoforge;

import static madang.bridge.contract.Components.plain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.authlib.GameProfile;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import madang.bridge.contract.DiscordOutage;
import madang.bridge.contract.Drill;
import madang.bridge.contract.Scene;
import madang.minecraft.RawPayload;
import madang.minecraft.fake.AlteredGame;
import madang.minecraft.fake.FakeConnection;
import madang.minecraft.fake.FakeMinecraft;
import madang.minecraft.fake.FakeServer;
import madang.minecraft.fake.FakeText;
import madang.neoforge.fake.FakeNeoForge;
import net.minecraft.network.chat.Component;
import net.minecraft.network.protocol.configuration.ServerConfigurationPacketListener;
import net.minecraft.server.network.ServerConfigurationPacketListenerImpl;
import net.neoforged.bus.api.EventPriority;
import net.neoforged.neoforge.client.gui.VanillaGuiLayers;
import net.neoforged.neoforge.network.event.RegisterConfigurationTasksEvent;
import net.neoforged.neoforge.network.event.RegisterPayloadHandlersEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What is NeoForge's own. The code that both mods share is tested through Fabric's. */
@Timeout(120)
class NeoForgeTest {
    private static final String HELLO = "mq_video_mod:hello";

    @TempDir
    Path folder;

    private FakeNeoForge loader;

    @BeforeEach
    void launch() {
        loader = FakeNeoForge.launch(folder);
    }

    @Test
    void theHelloReachesTheServerHalfAndAServerWithoutMadangIsSentNothing() {
        FakeMinecraft minecraft = loader.loadClient();
        minecraft.join(Optional.empty());
        minecraft.pass(200);
        assertEquals(List.of(), minecraft.sent);

        try (FakeServer server = new FakeServer()) {
            server.addObjective("mq_video_mod");
            minecraft.join(Optional.of(server.join("Alex", "ko_kr", false)));
            minecraft.pass(5);
            assertEquals(OptionalInt.of(1), server.scoreOf("mq_video_mod", "Alex"));
        }
        assertEquals(List.of(), loader.game.complaints);
    }

    @Test
    void aVideoIsDrawnBelowTheBossBarAndAKeyHidesIt(@TempDir Path site) throws Exception {
        String red = "a".repeat(32) + ".mp4";
        Files.copy(Path.of("../fabric-mod/src/test/video/red.mp4"), site.resolve(red));
        HttpServer web = SimpleFileServer.createFileServer(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                site.toAbsolutePath(),
                SimpleFileServer.OutputLevel.NONE);
        web.start();
        FakeMinecraft minecraft = loader.loadClient();
        try (FakeServer server = new FakeServer()) {
            minecraft.join(Optional.of(server.join("Alex", "ko_kr", false)));
            minecraft.pass(5);
            server.console("madang video play Alex http://localhost:"
                    + web.getAddress().getPort() + "/" + red);
            server.console("madang video pause");
            while (minecraft.screen.draw().isEmpty()) {
                minecraft.pass(1);
                Thread.sleep(5);
            }
            assertTrue(minecraft.screen.draw().getFirst().startsWith("#ff0000"));
            assertEquals(Set.of(VanillaGuiLayers.BOSS_OVERLAY), minecraft.screen.layers.keySet());

            minecraft.keys.get("key.madang.hide").clicks++;
            minecraft.pass(1);
            assertEquals(List.of(), minecraft.screen.draw());
        } finally {
            web.stop(0);
        }
        assertEquals(List.of(), loader.game.complaints);
    }

    @Test
    void aVanillaClientIsSentNoPluginMessage() {
        loader.vanilla.add("Alex");
        loader.loadServer();
        try (FakeServer server = new FakeServer()) {
            assertEquals(List.of(), Drill.join(new Scene(server), "Alex").heard());
        }
        assertEquals(List.of(), loader.game.complaints);
    }

    @Test
    void aModThatWantsTheHelloChannelGetsIt() {
        loader.modBus.addListener(
                EventPriority.LOW,
                RegisterPayloadHandlersEvent.class,
                event -> event.registrar("1")
                        .optional()
                        .playToServer(RawPayload.typeOf(HELLO), RawPayload.codecOf(HELLO), (_, _) -> {}));
        FakeMinecraft minecraft = loader.loadClient();
        try (FakeServer server = new FakeServer()) {
            minecraft.join(Optional.of(server.join("Alex", "ko_kr", false)));
            minecraft.pass(200);
        }

        assertFalse(minecraft.sent.contains(HELLO));
        assertEquals(1, loader.game.complaints.size(), loader.game.complaints::toString);
        assertTrue(loader.game.complaints.getFirst().contains(HELLO + " is left to"));
    }

    @Test
    void aPermissionModHasTheLastWordInEveryWorldAndAWorldsOwnerIsItsAdmin() {
        loader.loadServer();
        for (int world = 0; world < 2; world++) {
            try (FakeServer server = new FakeServer()) {
                server.singlePlayerOwner = "Owner";
                FakeConnection owner = server.join("Owner", "en_us", false);
                FakeConnection child = server.join("Child", "en_us", false);
                assertTrue(owner.complete("madang ").contains("reload"));
                assertFalse(child.complete("madang ").contains("reload"));

                child.grants.put("madang.game.poker", false);
                child.command("poker");
                new Scene(server).awaitMessage(child, "madang.game.poker");
            }
        }
        assertEquals(List.of(), loader.game.complaints);
    }

    @Test
    void whereALinkIsRequiredAStrangerIsTurnedAway() throws Exception {
        try (DiscordOutage discord = new DiscordOutage()) {
            loader.game.write("config.toml", discord.configRequiringALink(folder));
            loader.loadServer();
            Stranger stranger = new Stranger();
            FakeServer server = new FakeServer();
            try (server) {
                loader.modBus.post(new RegisterConfigurationTasksEvent() {
                    @Override
                    public ServerConfigurationPacketListener getListener() {
                        return stranger;
                    }
                });
            }
            assertTrue(plain(stranger.refusals).contains("Discord"));
        }
    }

    @Test
    void whatTheGameLacksTurnsOffItsHalfAndIsTold() throws Throwable {
        AlteredGame.run(
                getClass(),
                "bothHalvesAreOff",
                folder,
                "net.neoforged.neoforge.event.ServerChatEvent#getRawText",
                "net.neoforged.neoforge.client.network.ClientPacketDistributor");
    }

    static void bothHalvesAreOff(Path folder) {
        FakeNeoForge loader = FakeNeoForge.launch(folder);
        FakeMinecraft minecraft = loader.loadClient();
        try (FakeServer server = new FakeServer()) {
            FakeConnection alex = server.join("Alex", "en_us", false);
            minecraft.join(Optional.of(alex));
            minecraft.pass(5);
            assertTrue(plain(alex.messages()).contains("Turned off: the games."));
            assertTrue(minecraft.chat.getLast().contains("Turned off: video."));
        }
        assertEquals(1, loader.game.complaints.size(), loader.game.complaints::toString);
        assertTrue(loader.game.complaints.getFirst().matches(".*ClientPacketDistributor, .*getRawText.*"));
    }

    private static final class Stranger extends ServerConfigurationPacketListenerImpl
            implements ServerConfigurationPacketListener {
        final List<String> refusals = new ArrayList<>();

        @Override
        public GameProfile getOwner() {
            return new GameProfile() {
                @Override
                public UUID id() {
                    return new UUID(0, 1);
                }

                @Override
                public String name() {
                    return "Alex";
                }
            };
        }

        @Override
        public void disconnect(Component reason) {
            refusals.add(FakeText.json(reason));
        }
    }
}
