package madang.fabric;

import static madang.bridge.contract.MediaPort.ANOTHER_INTERFACE;
import static madang.bridge.contract.MediaPort.LOCALHOST;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import madang.bridge.contract.MediaPort;
import madang.bridge.contract.Scene;
import madang.fabric.fake.FakeFabric;
import madang.minecraft.fake.FakeServer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MediaPortTest {
    @BeforeEach
    void launch(@TempDir Path folder) throws IOException {
        FakeFabric.launch(folder);
        MediaPort.prepare(folder.resolve("madang"));
        new MadangMod().onInitialize();
    }

    @Test
    void aDedicatedServerOpensItOnItsOwnAddress() {
        try (FakeServer server = new FakeServer()) {
            server.localIp = ANOTHER_INTERFACE;

            MediaPort media = MediaPort.open(new Scene(server));

            assertTrue(media.isOpenOn(ANOTHER_INTERFACE));
            assertFalse(media.isOpenOn(LOCALHOST));
        }
    }

    @Test
    void singlePlayerKeepsItOnLoopbackExceptWhileTheWorldIsOpenToLan() {
        try (FakeServer server = new FakeServer()) {
            server.singlePlayerOwner = "Alex";
            Scene scene = new Scene(server);

            MediaPort media = MediaPort.open(scene);
            assertTrue(media.isOpenOn(LOCALHOST));
            assertFalse(media.isOpenOn(ANOTHER_INTERFACE));

            server.published = true;
            scene.awaitWork("the port opens to the LAN", () -> media.isOpenOn(ANOTHER_INTERFACE));

            server.published = false;
            scene.awaitWork("it closes again", () -> !media.isOpenOn(ANOTHER_INTERFACE) && media.isOpenOn(LOCALHOST));
        }
    }
}
