package madang.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import madang.bridge.contract.Client;
import madang.bridge.contract.Scene;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.MockBukkit;

/** Starting, stopping, and living beside other plugins. */
class PluginLifeTest {
    @AutoClose
    private final PaperDriver paper = new PaperDriver();

    private final Scene scene = new Scene(paper);

    @Test
    void playersWhoAreOnlineAlreadyCanPlay() {
        Client alex = scene.join("Alex");
        paper.enableLate();

        alex.command("ysc");

        scene.await("the lobby's bar", () -> alex.bossBar().isPresent());
        assertEquals(List.of(), paper.complaints);
    }

    @Test
    void aWrongConfigGivesOneLineAndOperatorsAreToldInChat() throws IOException {
        paper.configure("[discord]\nrequire-link = 7\n");

        Client operator = paper.join("Op", "en_us", true);

        paper.enable();

        scene.awaitMessage(operator, "Turned off: all of Madang");
        assertEquals(
                List.of(),
                scene.join("Alex").messages().stream()
                        .filter(line -> line.contains("Madang"))
                        .toList());
        assertEquals(1, paper.complaints.size(), paper.complaints.toString());
        assertTrue(paper.complaints.getFirst().contains("config.toml, line 2"), paper.complaints.getFirst());
        assertNull(paper.server.getCommandMap().getCommand("ysc"));
    }

    @Test
    void disablingLeavesNothingAndEnablingAgainWorks() {
        paper.enable();
        Client alex = scene.join("Alex");
        assertNotNull(paper.server.getPluginManager().getPermission("madang.admin"));

        paper.stopMadang();
        assertNull(paper.server.getCommandMap().getCommand("ysc"));
        assertNull(paper.server.getCommandMap().getCommand("madang:ysc"));
        assertNull(paper.server.getPluginManager().getPermission("madang.admin"));

        paper.enableLate();
        alex.command("ysc");
        scene.await("the lobby's bar", () -> alex.bossBar().isPresent());
        assertEquals(List.of(), paper.complaints);
    }

    @Test
    void aPermissionPluginCanKeepAPlayerOut() {
        paper.enable();
        PaperClient alex = paper.join("Alex", "en_us", false);
        alex.player.addAttachment(MockBukkit.createMockPlugin(), "madang.play", false);

        alex.command("ysc");

        scene.awaitMessage(alex, "permission");
        assertEquals(Optional.empty(), alex.bossBar());
    }

    @Test
    void aPermissionPluginCanKeepAPlayerOutOfOneGame() {
        paper.enable();
        PaperClient alex = paper.join("Alex", "en_us", false);
        alex.player.addAttachment(MockBukkit.createMockPlugin(), "madang.game.poker", false);

        alex.command("poker");
        scene.awaitMessage(alex, "permission");
        alex.command("ysc");

        scene.await("the lobby's bar", () -> alex.bossBar().isPresent());
    }
}
