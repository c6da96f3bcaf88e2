package madang.fabric;

import static madang.bridge.contract.Components.plain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import madang.bridge.contract.Client;
import madang.bridge.contract.Drill;
import madang.bridge.contract.Received;
import madang.bridge.contract.Scene;
import madang.fabric.fake.FakeFabric;
import madang.minecraft.fake.FakeConnection;
import madang.minecraft.fake.FakeGame;
import madang.minecraft.fake.FakeServer;
import net.fabricmc.fabric.api.command.v2.CommandRegistrationCallback;
import net.fabricmc.fabric.api.message.v1.ServerMessageEvents;
import net.minecraft.commands.CommandSourceStack;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What is the mod's own, beyond the contract that every host keeps. */
class ServerHalfTest {
    private FakeGame game;
    private FakeServer server;
    private Scene scene;

    @BeforeEach
    void launch(@TempDir Path folder) {
        game = FakeFabric.launch(folder);
    }

    @AfterEach
    void exit() {
        server.close();
    }

    @Test
    void singlePlayerStartsAfreshInEachWorld() {
        new MadangMod().onInitialize();
        for (int world = 0; world < 3; world++) {
            openWorld();
            Client alex = scene.join("Alex");
            alex.command("ysc");
            scene.await("the lobby's bar", () -> alex.bossBar().isPresent());

            server.close();
            assertEquals(Optional.empty(), alex.bossBar());
        }
        assertEquals(List.of(), game.complaints);
    }

    @Test
    void aScreenIsSentAgainAfterARespawnUntilItIsHidden() {
        start();
        Drill alex = Drill.join(scene, "Alex").order("south").order("catch");
        List<Received.Frame> wall = alex.received().wall();

        ((FakeConnection) alex.client()).respawn();
        scene.pass(1);
        assertEquals(wall, alex.received().wall());
        assertEquals(1, alex.received().boxes.size());

        ((FakeConnection) alex.order("hide").client()).respawn();
        scene.pass(1);
        assertEquals(List.of(), alex.received().wall());
        assertEquals(List.of(), game.complaints);
    }

    @Test
    void aWrongConfigGivesOneLineAndTheNextWorldTriesAgain() throws IOException {
        game.write("config.toml", "[discord]\nrequire-link = 7\n");
        start();
        Client alex = scene.join("Alex");
        alex.chat("안녕");
        assertEquals("안녕", plain(alex.messages()));
        assertTrue(plain(server.join("Op", "en_us", true).messages()).contains("Turned off: the games"));
        assertEquals(0, server.run("ysc", null, true));
        assertEquals(1, game.complaints.size(), game.complaints::toString);
        assertTrue(game.complaints.getFirst().contains("config.toml, line 2"), game.complaints::toString);
        server.close();

        game.write("config.toml", "");
        openWorld();
        assertEquals(1, server.run("ysc", null, true));
        assertEquals(List.of(), server.join("Op", "en_us", true).messages());
    }

    @Test
    void aLabelThatAnotherModOwnsStaysItsOwnAndIsLogged() {
        CommandRegistrationCallback.EVENT.register((commands, _, _) -> commands.register(
                LiteralArgumentBuilder.<CommandSourceStack>literal("ysc").executes(_ -> 42)));
        start();
        Client alex = scene.join("Alex");

        alex.command("madang:ysc");

        scene.await("the lobby's bar", () -> alex.bossBar().isPresent());
        assertEquals(42, server.run("ysc", null, true));
        assertEquals(List.of("[Madang] Another mod owns /ysc. Madang's is /madang:ysc."), game.complaints);
    }

    @Test
    void aPermissionModCanWithholdOneGame() {
        start();
        FakeConnection child = (FakeConnection) scene.join("Child");
        child.grants.put("madang.game.poker", false);

        child.command("poker");
        scene.awaitMessage(child, "madang.game.poker");
        child.command("omok");
        scene.awaitMessage(child, "You opened a room");
    }

    @Test
    void aPermissionModHasTheLastWordAndAWorldsOwnerIsItsAdmin() {
        start();
        server.singlePlayerOwner = "Owner";
        FakeConnection owner = server.join("Owner", "en_us", false);
        FakeConnection guest = server.join("Guest", "en_us", false);
        assertTrue(owner.complete("madang ").contains("reload"));
        assertFalse(guest.complete("madang ").contains("reload"));

        guest.grants.put("madang.play", false);
        guest.command("ysc");
        scene.awaitMessage(guest, "madang.play");
    }

    @Test
    void aSourceThatIsNeitherPlayerNorOperatorIsNotTheConsole() {
        start();
        server.run("madang help", null, false);
        scene.pass(5);
        assertEquals(List.of(), server.consoleLines());
    }

    @Test
    void aHeadIsReadOnBothAxesAlsoAfterARespawn() {
        FakeConnection alex = startCountingGestures();
        scene.nod(alex);
        alex.respawn();
        scene.shake(alex);

        assertEquals(OptionalInt.of(1), server.scoreOf("madang.nods", "Alex"));
        assertEquals(OptionalInt.of(1), server.scoreOf("madang.shakes", "Alex"));
    }

    @Test
    void turnsThatComeWithTeleportsOrBlowsAreNoGesture() {
        FakeConnection alex = startCountingGestures();
        FakeConnection steve = server.join("Steve", "en_us", false);

        nodWhile(alex, () -> alex.entity().x += 10);
        nodWhile(alex, alex::respawn);
        nodWhile(alex, () -> alex.hit(steve));
        nodWhile(alex, () -> steve.hit(alex));
        assertEquals(0, server.scoreOf("madang.nods", "Alex").orElse(0));

        nodWhile(alex, () -> {});
        assertEquals(1, server.scoreOf("madang.nods", "Alex").orElse(0));
    }

    @Test
    void anotherModsRelayNeverSeesAProposedWord() {
        List<String> relayed = new ArrayList<>();
        ServerMessageEvents.ALLOW_CHAT_MESSAGE.register((message, _, _) -> relayed.add(message.signedContent()));
        start();
        server.addObjective("madang.ysc");
        Client alex = scene.join("Alex");
        Client steve = scene.join("Steve");
        alex.chat("안녕");
        scene.startWordGame(alex, steve);
        Client voter = server.scoreOf("madang.ysc", "Alex").orElseThrow() == 2 ? steve : alex;

        voter.chat("[제안] 유재석");

        scene.awaitMessage(voter, "유재석");
        assertEquals(List.of("안녕"), relayed);
    }

    @Test
    void anOldConnectionThatClosesLateDoesNotTakeTheNewOneOffline() {
        start();
        Client old = scene.join("Alex");
        Client alex = scene.join("Alex");
        old.quit();

        alex.command("ysc");

        scene.await("the lobby's bar", () -> alex.bossBar().isPresent());
    }

    @Test
    @Timeout(120)
    void theConsoleIsAnsweredWhileAnEmptyServerIsPaused() throws InterruptedException {
        start();
        scene.pass(5);

        server.console("madang reload");

        while (server.consoleLines().isEmpty()) {
            server.runTask();
        }
        assertEquals(List.of(), game.complaints);
    }

    @Test
    @Timeout(120)
    void aServerWithPlayersIsTickedByTheGameAlone() throws InterruptedException {
        start();
        scene.join("Alex");

        server.console("madang help");
        for (int task = 0; task < 3; task++) {
            server.runTask();
        }
        assertEquals(List.of(), server.consoleLines());

        scene.await("the help", () -> !server.consoleLines().isEmpty());
    }

    @Test
    void anAttackAloneIsAClick() {
        start();
        Drill alex = Drill.join(scene, "Alex").order("south");
        alex.heard();

        ((FakeConnection) alex.client()).attack(0);

        assertEquals(1, alex.heard().size());
    }

    private void start() {
        new MadangMod().onInitialize();
        openWorld();
    }

    private void openWorld() {
        server = new FakeServer();
        scene = new Scene(server);
    }

    private FakeConnection startCountingGestures() {
        start();
        server.addObjective("madang.nods");
        server.addObjective("madang.shakes");
        return server.join("Alex", "en_us", false);
    }

    private void nodWhile(Client client, Runnable eachTick) {
        scene.pass(60);
        for (int tick = 1; tick <= 18; tick++) {
            eachTick.run();
            client.look(0, 45 - 15 * Math.abs(3 - tick % 6));
            server.tick();
        }
        scene.pass(20);
    }
}
