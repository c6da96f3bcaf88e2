package madang.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import madang.bridge.GameClock;
import madang.fabric.client.MadangClient;
import madang.fabric.fake.FakeFabric;
import madang.minecraft.Launch;
import madang.minecraft.client.ClientHalf;
import madang.minecraft.fake.FakeGame;
import madang.minecraft.fake.FakeMinecraft;
import madang.minecraft.fake.FakeServer;
import net.fabricmc.fabric.api.client.rendering.v1.hud.VanillaHudElements;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Both halves of the mod, from the server's command to the player's screen. */
@Timeout(120)
class VideoTest {
    // On loopback, only names like the server's own are fetched without consent.
    private static final String RED = "a".repeat(32) + ".mp4";
    private static final String MISSING = "b".repeat(32) + ".mp4";

    private FakeGame game;
    private FakeMinecraft minecraft;
    private FakeServer server;
    private HttpServer web;

    @BeforeEach
    void join(@TempDir Path folder, @TempDir Path site) throws IOException {
        Files.copy(Path.of("src/test/video/red.mp4"), site.resolve(RED));
        web = SimpleFileServer.createFileServer(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                site.toAbsolutePath(),
                SimpleFileServer.OutputLevel.NONE);
        web.start();
        game = FakeFabric.launch(folder);
        minecraft = FakeFabric.launchClient();
        minecraft.options.languageCode = "ko_kr";
        new MadangMod().onInitialize();
        new MadangClient().onInitializeClient();
        server = new FakeServer();
        minecraft.join(Optional.of(server.join("Alex", "ko_kr", false)));
        minecraft.pass(5);
    }

    @AfterEach
    void leave() {
        server.close();
        web.stop(0);
        assertEquals(List.of(), game.complaints);
    }

    @Test
    void aVideoIsDrawnInTheCornerAndKeysEnlargeAndHideIt() throws InterruptedException {
        assertTrue(minecraft.sent.contains("madang:video"), "the client asks for the time");
        play(RED);
        server.console("madang video pause");
        passUntil(() -> !minecraft.screen.draw().isEmpty());
        assertEquals(List.of("#ff0000 at [4, 4, 148, 85]"), minecraft.screen.draw());
        assertEquals(Set.of(VanillaHudElements.BOSS_BAR), minecraft.screen.layers.keySet());
        assertEquals("LINEAR", minecraft.screen.textures.get(ClientHalf.ID).filter());

        press("size");
        assertEquals(List.of("#000000 at [0, 0, 480, 400]", "#ff0000 at [0, 65, 480, 335]"), minecraft.screen.draw());
        assertTrue(minecraft.chat.getFirst().contains("key.madang.size"), minecraft.chat::toString);

        press("hide");
        assertEquals(List.of(), minecraft.screen.draw());
        assertEquals(Map.of(), minecraft.screen.textures);
    }

    @Test
    void aFaultIsOneLineOfChatInThePlayersLanguage() throws InterruptedException {
        play(MISSING);
        passUntil(() -> !minecraft.chat.isEmpty());
        assertTrue(minecraft.chat.getFirst().contains("영상을 재생할 수 없습니다"), minecraft.chat::toString);
    }

    @Test
    void timeStandsStillWhileSinglePlayerIsPaused() throws InterruptedException {
        GameClock clock = Launch.current().orElseThrow().clock();
        minecraft.paused = true;
        minecraft.pass(1);
        long pausedAt = clock.millis();
        Thread.sleep(30);
        minecraft.pass(1);
        assertEquals(pausedAt, clock.millis());

        minecraft.paused = false;
        passUntil(() -> clock.millis() > pausedAt);
    }

    private void play(String file) {
        server.console(
                "madang video play Alex http://localhost:" + web.getAddress().getPort() + "/" + file);
    }

    private void press(String key) {
        minecraft.keys.get("key.madang." + key).clicks++;
        minecraft.pass(1);
    }

    private void passUntil(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            minecraft.pass(1);
            Thread.sleep(5);
        }
    }
}
