package madang.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.InetAddress;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import madang.bridge.contract.DiscordOutage;
import org.bukkit.event.player.AsyncPlayerPreLoginEvent;
import org.bukkit.event.player.AsyncPlayerPreLoginEvent.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoginTest {
    @Test
    void whereALinkIsRequiredOnlyAnOperatorGetsInWithoutOne(@TempDir Path folder) throws Exception {
        try (DiscordOutage discord = new DiscordOutage();
                PaperDriver paper = new PaperDriver()) {
            UUID operator = paper.join("Op", "en_us", true).player.getUniqueId();
            paper.configure(discord.configRequiringALink(folder));
            paper.enable();

            AsyncPlayerPreLoginEvent stranger = knock(paper, UUID.randomUUID());

            assertEquals(Result.KICK_OTHER, stranger.getLoginResult());
            assertTrue(stranger.kickMessage().toString().contains("Discord"));
            assertEquals(Result.ALLOWED, knock(paper, operator).getLoginResult());
        }
    }

    @SuppressWarnings("removal")
    private static AsyncPlayerPreLoginEvent knock(PaperDriver paper, UUID player) {
        var event = new AsyncPlayerPreLoginEvent("Alex", InetAddress.getLoopbackAddress(), player);
        CompletableFuture.runAsync(() -> paper.server.getPluginManager().callEvent(event))
                .join();
        return event;
    }
}
