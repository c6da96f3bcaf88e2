package madang.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.papermc.paper.command.brigadier.Commands;
import io.papermc.paper.plugin.lifecycle.event.handler.LifecycleEventHandler;
import io.papermc.paper.plugin.lifecycle.event.registrar.ReloadableRegistrarEvent;
import io.papermc.paper.plugin.lifecycle.event.types.LifecycleEvents;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import madang.bridge.contract.Client;
import madang.bridge.contract.Scene;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockbukkit.mockbukkit.plugin.PluginMock;

/** Whose a label is, and who runs it. */
class LabelsTest {
    @AutoClose
    private final PaperDriver paper = new PaperDriver();

    private final Scene scene = new Scene(paper);

    @ParameterizedTest
    @ValueSource(strings = {"madang ysc", "madang:ysc"})
    void aLabelThatAnEarlierPluginOwnsStaysItsOwnAndIsLoggedOnce(String line) {
        Command theirs = registerTheirs("ysc", "yes");
        paper.enable();
        paper.askForCommands();
        Client alex = scene.join("Alex");

        alex.command(line);

        awaitLobby(alex);
        assertSame(theirs, ownerOf("ysc"));
        assertSame(theirs, ownerOf("yes"));
        assertEquals(1, paper.complaints.size(), paper.complaints.toString());
        assertTrue(paper.complaints.getFirst().matches(".* /y.., /y.. to other plugins.* /madang y..\\."));
    }

    @Test
    void aPluginThatIsEnabledAfterMadangGetsItsLabelsAndAliases() {
        paper.server.getPluginManager().enablePlugin(paper.plugin);
        Command theirs = registerTheirs("games", "move");
        List<String> heard = new ArrayList<>();
        LifecycleEventHandler<ReloadableRegistrarEvent<Commands>> votes =
                event -> event.registrar().register("yes", List.of("no"), (source, args) -> heard.add(args[0]));
        PluginMock.builder()
                .withOnEnable(
                        plugin -> plugin.getLifecycleManager().registerEventHandler(LifecycleEvents.COMMANDS, votes))
                .build();
        paper.askForCommands();
        Client alex = scene.join("Alex");

        alex.command("yes one");
        alex.command("no two");

        assertEquals(List.of("one", "two"), heard);
        assertSame(theirs, ownerOf("games"));
        assertSame(theirs, ownerOf("move"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPluginThatIsAddedToARunningServerGetsItsLabelsAndKeepsThem(boolean madangCameLate) {
        Command before = registerTheirs("omok");
        if (madangCameLate) {
            paper.enableLate();
        } else {
            paper.enable();
        }
        Command after = registerTheirs("ysc", "no");
        Client alex = scene.join("Alex");

        alex.command("madang ysc");
        awaitLobby(alex);
        paper.stopMadang();

        assertSame(before, ownerOf("omok"));
        assertSame(after, ownerOf("ysc"));
        assertSame(after, ownerOf("no"));
        assertNull(ownerOf("madang:ysc"));
    }

    @Test
    void madangIsNeverYielded() {
        registerTheirs("yard", "madang");
        paper.enable();
        Client alex = scene.join("Alex");

        alex.command("madang ysc");

        awaitLobby(alex);
    }

    @Test
    void executeAsRunsACommandAsThatPlayer() {
        paper.enable();
        PaperClient op = paper.join("Op", "en_us", true);
        PaperClient alex = paper.join("Alex", "en_us", false);
        PaperClient steve = paper.join("Steve", "en_us", false);

        ((BrigadierCommand) ownerOf("ysc")).executeAs(op.player, alex.player);
        awaitLobby(alex);
        ((BrigadierCommand) ownerOf("madang")).executeAs(paper.server.getConsoleSender(), steve.player, "ysc", "join");
        awaitLobby(steve);

        assertEquals(Optional.empty(), op.bossBar());
    }

    @Test
    void aPlayerWhoIsNoAdminCannotActAsAnother() {
        paper.enable();
        PaperClient op = paper.join("Op", "en_us", true);
        PaperClient alex = paper.join("Alex", "en_us", false);

        ((BrigadierCommand) ownerOf("ysc")).executeAs(alex.player, op.player);
        scene.pass(10);

        assertEquals(Optional.empty(), op.bossBar());
        assertEquals(Optional.empty(), alex.bossBar());
    }

    private Command registerTheirs(String label, String... aliases) {
        Command theirs = new Command(label, "", "", new ArrayList<>(List.of(aliases))) {
            @Override
            public boolean execute(CommandSender sender, String typed, String[] args) {
                return true;
            }
        };
        paper.server.getCommandMap().register("other", theirs);
        return theirs;
    }

    private Command ownerOf(String label) {
        return paper.server.getCommandMap().getCommand(label);
    }

    private void awaitLobby(Client client) {
        scene.await("the lobby's bar", () -> client.bossBar().isPresent());
    }
}
