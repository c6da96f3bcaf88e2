package madang.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import madang.fabric.client.MadangClient;
import madang.fabric.fake.FakeGame;
import madang.fabric.fake.FakeMinecraft;
import madang.fabric.fake.FakeServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class VideoTest {
    @Test
    @Timeout(120)
    void aVideoGoesFromTheServerHalfToTheClientHalfAndItsFaultToChat(@TempDir Path folder) throws InterruptedException {
        FakeGame game = FakeGame.launch(folder);
        FakeMinecraft minecraft = FakeMinecraft.launch();
        minecraft.options.languageCode = "ko_kr";
        new MadangMod().onInitialize();
        new MadangClient().onInitializeClient();
        try (FakeServer server = new FakeServer()) {
            minecraft.join(Optional.of(server.join("Alex", "ko_kr", false)));
            minecraft.pass(5);
            assertTrue(minecraft.sent.contains("madang:video"), "the client asks for the time");

            server.console("madang video play Alex http://[broken");
            while (minecraft.chat.isEmpty()) {
                minecraft.pass(1);
                Thread.sleep(5);
            }
            assertTrue(minecraft.chat.getFirst().contains("영상을 재생할 수 없습니다"), minecraft.chat::toString);
        }
        assertEquals(List.of(), game.complaints);
    }
}
