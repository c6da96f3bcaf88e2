package madang.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.destroystokyo.paper.profile.PlayerProfile;
import io.papermc.paper.connection.PlayerConfigurationConnection;
import io.papermc.paper.event.connection.configuration.AsyncPlayerConnectionConfigureEvent;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import madang.bridge.contract.DiscordOutage;
import org.bukkit.event.Event;
import org.bukkit.event.player.AsyncPlayerPreLoginEvent;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server that requires a link. */
class LoginTest {
    @AutoClose
    private DiscordOutage discord;

    @AutoClose
    private final PaperDriver paper = new PaperDriver();

    private final UUID operator = paper.join("Op", "en_us", true).player.getUniqueId();

    @BeforeEach
    void start(@TempDir Path folder) throws Exception {
        discord = new DiscordOutage();
        paper.configure(discord.configRequiringALink(folder));
        paper.enable();
    }

    @Test
    void onlyAnOperatorGetsInWithoutOne() {
        assertTrue(configure(UUID.randomUUID()).getFirst().contains("Discord"));
        assertEquals(List.of(), configure(operator));
    }

    @Test
    @SuppressWarnings("removal")
    void nobodyIsAskedForOneBeforePaperHasReadItsBansAndWhitelist() {
        var event = new AsyncPlayerPreLoginEvent("Alex", InetAddress.getLoopbackAddress(), UUID.randomUUID());

        postAsync(event);

        assertEquals(AsyncPlayerPreLoginEvent.Result.ALLOWED, event.getLoginResult());
    }

    /** Returns the reasons with which the player was disconnected. */
    private List<String> configure(UUID player) {
        PlayerProfile profile = paper.server.createProfile(player, "Alex");
        List<String> reasons = new ArrayList<>();
        var connection = (PlayerConfigurationConnection) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {PlayerConfigurationConnection.class},
                (self, method, args) ->
                        method.getName().equals("disconnect") ? reasons.add(args[0].toString()) : profile);
        postAsync(new AsyncPlayerConnectionConfigureEvent(connection));
        return reasons;
    }

    private void postAsync(Event event) {
        CompletableFuture.runAsync(() -> paper.server.getPluginManager().callEvent(event))
                .join();
    }
}
