package madang.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import madang.fabric.client.MadangClient;
import madang.fabric.fake.FakeFabric;
import madang.minecraft.RawPayload;
import madang.minecraft.fake.FakeGame;
import madang.minecraft.fake.FakeMinecraft;
import madang.minecraft.fake.FakeServer;
import net.fabricmc.fabric.api.networking.v1.PayloadTypeRegistry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientHalfTest {
    private FakeGame game;
    private FakeMinecraft minecraft;

    @BeforeEach
    void launch(@TempDir Path folder) {
        game = FakeFabric.launch(folder);
        minecraft = FakeFabric.launchClient();
        new MadangMod().onInitialize();
    }

    @Test
    void theHelloReachesTheServerHalfAndIsBackWithinFiveSecondsOfAReset() {
        new MadangClient().onInitializeClient();
        try (FakeServer server = new FakeServer()) {
            server.addObjective("mq_video_mod");
            minecraft.join(Optional.of(server.join("Alex", "ko_kr", false)));
            minecraft.pass(5);
            assertEquals(OptionalInt.of(1), server.scoreOf("mq_video_mod", "Alex"));

            server.setScore("mq_video_mod", "Alex", 0);
            minecraft.pass(100);
            assertEquals(OptionalInt.of(1), server.scoreOf("mq_video_mod", "Alex"));
        }
        assertEquals(List.of(), game.complaints);
    }

    @Test
    void aServerWithoutMadangIsSentNothing() {
        new MadangClient().onInitializeClient();
        minecraft.join(Optional.empty());
        minecraft.pass(500);

        assertEquals(List.of(), minecraft.sent);
    }

    @Test
    void theTriggerRouteWaitsForAServerAndIsTakenOncePerJoin() throws IOException {
        game.write("client.toml", "trigger-route = true");
        new MadangClient().onInitializeClient();
        minecraft.pass(500);
        for (int join = 0; join < 2; join++) {
            minecraft.join(Optional.empty());
            minecraft.pass(500);
        }

        assertEquals(List.of("/trigger mq_video_mod set 1", "/trigger mq_video_mod set 1"), minecraft.sent);
        assertEquals(List.of(), game.complaints);
    }

    @Test
    void aModThatStartsLaterStillGetsTheHelloChannelAndNothingOfOursIsSentOnIt() {
        new MadangClient().onInitializeClient();
        String hello = "mq_video_mod:hello";
        PayloadTypeRegistry.serverboundPlay().register(RawPayload.typeOf(hello), RawPayload.codecOf(hello));

        try (FakeServer server = new FakeServer()) {
            minecraft.join(Optional.of(server.join("Alex", "ko_kr", false)));
            minecraft.pass(200);
        }

        assertEquals(List.of(), minecraft.sent);
        assertEquals(1, game.complaints.size(), game.complaints::toString);
        assertTrue(game.complaints.getFirst().contains(hello + " is left to"), game.complaints::toString);
    }
}
