package madang.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Optional;
import madang.bridge.contract.Client;
import madang.bridge.contract.Scene;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class PanicTest {
    private final FakeHost host = new FakeHost();
    private final Scene scene = new Scene(host);
    private Client driller;
    private Client opener;

    @BeforeEach
    void openALobby(@TempDir Path folder) {
        host.start(folder);
        assertTrue(
                host.bridge.declarations().commands().stream()
                        .anyMatch(command -> command.name().equals("drill")),
                "these tests need `cargo build -p madang-ffi --features test-hooks`");
        driller = host.join("Op", "en_us", true);
        opener = scene.join("Alex");
        opener.command("ysc");
        scene.await("a lobby", () -> opener.bossBar().isPresent());
    }

    @AfterEach
    void stop() {
        host.close();
    }

    @Test
    void aPanicInARoomEndsThatRoomAlone() {
        driller.command("drill");
        scene.pass(2);
        driller.command("drill panic");
        scene.awaitMessage(driller, "A bug in Madang ended this game");

        assertTrue(host.complaints().getLast().startsWith("ERROR"));
        assertEquals(Optional.empty(), driller.bossBar());
        scene.press(driller, "ysc join");
        scene.awaitMessage(opener, "Op joined");
    }

    @Test
    void aPanicOutsideARoomReleasesEveryoneAndPlayGoesOn() {
        driller.command("drill engine");
        scene.await("the lobby's bar goes", () -> opener.bossBar().isEmpty());

        assertTrue(host.complaints().getLast().startsWith("ERROR"));
        scene.pass(2);
        opener.command("ysc");
        scene.pass(2);
        scene.press(driller, "ysc join");
        scene.awaitMessage(opener, "Op joined");
    }
}
