package madang.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import madang.fabric.client.MadangClient;
import madang.fabric.fake.FakeGame;
import madang.fabric.fake.FakeMinecraft;
import madang.fabric.fake.FakeServer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientHalfTest {
    private FakeGame game;
    private FakeMinecraft minecraft;

    @BeforeEach
    void launch(@TempDir Path folder) {
        game = FakeGame.launch(folder);
        minecraft = FakeMinecraft.launch();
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
}
