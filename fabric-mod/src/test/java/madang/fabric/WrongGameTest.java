package madang.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import madang.bridge.contract.Client;
import madang.bridge.contract.Scene;
import madang.fabric.client.MadangClient;
import madang.fabric.fake.FakeFabric;
import madang.minecraft.fake.AlteredGame;
import madang.minecraft.fake.FakeGame;
import madang.minecraft.fake.FakeMinecraft;
import madang.minecraft.fake.FakeServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game is not what the declarations say, or the library will not load. The game goes on, and says so. */
class WrongGameTest {
    @TempDir
    Path folder;

    @Test
    void withTwoMembersMissingTheGamesAreOffBothAreNamedAndOnlyAnOperatorIsTold() throws Throwable {
        AlteredGame.run(
                getClass(),
                "gamesAreOff",
                folder,
                "net.minecraft.server.level.ServerBossEvent#setProgress",
                "net.minecraft.world.entity.Entity#getEyeY",
                "net.minecraft.client.Options#languageCode");
    }

    static void gamesAreOff(Path folder) {
        FakeGame game = FakeFabric.launch(folder);
        new MadangMod().onInitialize();
        try (FakeServer server = new FakeServer()) {
            Client operator = server.join("Op", "en_us", true);
            Client alex = server.join("Alex", "en_us", false);
            server.tick();
            assertTold(operator.messages(), "게임", "the games");

            alex.chat("안녕");
            assertEquals(List.of("\"안녕\""), alex.messages());
        }
        assertOneReport(game, "Turned off the games: ");
        assertOneReport(game, "ServerBossEvent.setProgress(F)V, net.minecraft.server.level.ServerPlayer.getEyeY()D");
    }

    @Test
    void whatOnlySomeFeaturesNeedLeavesTheGamesOn() throws Throwable {
        AlteredGame.run(
                getClass(),
                "featuresAreOff",
                folder,
                "net.minecraft.world.item.ItemStack#set",
                "net.minecraft.network.protocol.handshake.",
                "net.fabricmc.fabric.api.permission.v1.PermissionContextOwner#checkPermission",
                "net.minecraft.client.gui.GuiGraphicsExtractor#blit");
    }

    static void featuresAreOff(Path folder) {
        FakeGame game = FakeFabric.launch(folder);
        FakeMinecraft minecraft = launchClient();
        try (FakeServer server = new FakeServer()) {
            var alex = server.join("Alex", "en_us", false);
            minecraft.join(Optional.of(alex));
            minecraft.pass(5);
            assertTold(minecraft.chat, "영상", "video");
            assertEquals(List.of(), minecraft.sent);
            assertTold(
                    alex.messages(),
                    "게임 화면, 권한 모드 연동, 접속 주소 확인",
                    "game screens, permission mods, the address that players typed");

            alex.command("omok");
            new Scene(server).awaitMessage(alex, "You opened a room");
        }
        assertOneReport(game, "GuiGraphicsExtractor.blit(");
    }

    @Test
    void aLibraryThatFailsIsToldOnceAndIsNotTriedAgain() throws Throwable {
        AlteredGame.run(getClass(), "libraryIsOff", folder);
    }

    static void libraryIsOff(Path folder) {
        FakeGame game = FakeFabric.launch(folder);
        FakeMinecraft minecraft = FakeFabric.launchClient();
        System.setProperty("madang.library", folder.resolve("no such library").toString());
        try {
            new MadangMod().onInitialize();
        } finally {
            System.clearProperty("madang.library");
        }
        // A second try would now succeed.
        new MadangClient().onInitializeClient();
        try (FakeServer server = new FakeServer()) {
            var alex = server.join("Alex", "en_us", true);
            minecraft.join(Optional.of(alex));
            minecraft.pass(5);
            assertTold(minecraft.chat, "마당 전체", "all of Madang");
            assertEquals(List.of(), alex.messages());
        }
        assertOneReport(game, "no such library");
    }

    private static FakeMinecraft launchClient() {
        FakeMinecraft minecraft = FakeFabric.launchClient();
        new MadangMod().onInitialize();
        new MadangClient().onInitializeClient();
        return minecraft;
    }

    private static void assertTold(List<String> lines, String korean, String english) {
        List<String> chat = new ArrayList<>(lines);
        chat.removeIf(line -> !line.contains("logs/latest.log"));
        assertEquals(2, chat.size(), chat::toString);
        assertTrue(chat.getFirst().contains("꺼진 기능이 있어요: " + korean + "."), chat::toString);
        assertTrue(chat.getLast().contains("Turned off: " + english + "."), chat::toString);
    }

    private static void assertOneReport(FakeGame game, String part) {
        assertEquals(1, game.complaints.size(), game.complaints::toString);
        assertTrue(game.complaints.getFirst().contains(part), game.complaints::toString);
    }
}
