package madang.paper;

import static madang.bridge.contract.Components.plain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.papermc.paper.event.player.AsyncChatEvent;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import madang.bridge.contract.Client;
import madang.bridge.contract.Scene;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.player.AsyncPlayerChatEvent;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.MockBukkit;

/** A proposed word, among chat plugins that behave badly. */
@SuppressWarnings("deprecation")
class HiddenChatTest {
    @AutoClose
    private final PaperDriver paper = new PaperDriver().enable();

    private final Scene scene = new Scene(paper);
    private final List<String> relayed = new CopyOnWriteArrayList<>();

    @Test
    void aRelayThatIgnoresCancellationAndUndoesItStillLearnsNothing() {
        paper.server.getPluginManager().registerEvents(new Relay(), MockBukkit.createMockPlugin());
        paper.addObjective("madang.ysc");
        Client alex = scene.join("Alex");
        Client steve = scene.join("Steve");
        alex.chat("안녕");
        assertEquals(List.of("안녕", "안녕"), relayed);
        scene.startWordGame(alex, steve);
        boolean alexIsTarget = paper.scoreOf("madang.ysc", "Alex").orElseThrow() == 2;
        Client voter = alexIsTarget ? steve : alex;
        Client target = alexIsTarget ? alex : steve;

        scene.join("Sunny").chat("펭귄 어때");
        voter.chat("[제안] 유재석");

        scene.awaitMessage(voter, "유재석");
        assertFalse(relayed.toString().contains("유재석"), relayed.toString());
        assertFalse(plain(target.messages()).contains("유재석"));
        assertFalse(plain(target.messages()).contains("펭귄"));
        assertTrue(plain(target.messages()).contains("안녕"));
    }

    final class Relay implements Listener {
        @EventHandler
        public void onLegacy(AsyncPlayerChatEvent event) {
            relayed.add(event.getMessage());
            event.setCancelled(false);
            event.getRecipients().addAll(paper.server.getOnlinePlayers());
        }

        @EventHandler
        public void onModern(AsyncChatEvent event) {
            relayed.add(PlainTextComponentSerializer.plainText().serialize(event.message()));
            event.setCancelled(false);
            event.viewers().addAll(paper.server.getOnlinePlayers());
        }
    }
}
