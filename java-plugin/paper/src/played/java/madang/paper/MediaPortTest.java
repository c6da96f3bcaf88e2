package madang.paper;

import static madang.bridge.contract.MediaPort.ANOTHER_INTERFACE;
import static madang.bridge.contract.MediaPort.LOCALHOST;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import madang.bridge.contract.MediaPort;
import madang.bridge.contract.Scene;
import org.junit.jupiter.api.Test;

class MediaPortTest {
    @Test
    void itOpensOnTheServersOwnAddress() throws IOException {
        try (PaperDriver paper = new PaperDriver()) {
            paper.serverIp = ANOTHER_INTERFACE;
            MediaPort.prepare(paper.plugin.getDataFolder().toPath());

            MediaPort media = MediaPort.open(new Scene(paper.enable()));

            assertTrue(media.isOpenOn(ANOTHER_INTERFACE));
            assertFalse(media.isOpenOn(LOCALHOST));
        }
    }
}
