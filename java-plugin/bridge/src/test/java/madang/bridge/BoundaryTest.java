package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Set;
import madang.bridge.contract.Client;
import madang.bridge.contract.Scene;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What crosses into the library arrives whole, or is refused by name. */
final class BoundaryTest {
    private final FakeHost host = new FakeHost();
    private final ByteBuffer frame = new Frame<>(host, new Roster<>(), new Failures(host)).fill(0);
    private Core core;

    @BeforeEach
    void start(@TempDir Path folder) {
        Native.load(folder);
        core = NativeCore.start(new Host("호스트 🐸", folder.resolve("마당 폴더"), Set.of()), host);
        host.startOn(core);
    }

    @AfterEach
    void stop() {
        host.close();
    }

    @Test
    void hangulAndEmojiSurviveInBothDirectionsAndInTheLog() {
        Scene scene = new Scene(host);
        Client alex = scene.join("Alex");
        alex.command("ysc join 한글🧑‍🌾");

        scene.awaitMessage(alex, "한글🧑‍🌾");
        assertTrue(host.log.toString().contains("호스트 🐸"), host.log::toString);
    }

    @Test
    void halfASurrogatePairLosesOnlyItself() {
        Scene scene = new Scene(host);
        Client alex = scene.join("Alex");
        alex.command("ysc join a\ud83db");

        scene.awaitMessage(alex, "a?b");
    }

    @Test
    void aMalformedEventLosesNoOtherAndIsNotQuoted() {
        String events = """
                {"at":0,"type":"secret"}
                {"at":0,"type":"chat","text":"secret
                {"at":0,"type":"command","sender":null,"line":"madang help","permissions":["madang.play"]}
                """;

        String effects = new String(core.tick(frame, events.getBytes(UTF_8)), UTF_8);

        assertTrue(effects.contains("/madang"), effects);
        assertEquals(2, host.complaints().size());
        assertFalse(host.log.toString().contains("secret"));
    }

    @Test
    void aFrameThatDoesNotAddUpIsAnException() {
        assertThrows(MadangException.class, () -> core.tick(ByteBuffer.allocate(64), null));
        assertThrows(MadangException.class, () -> core.tick(null, null));

        frame.putInt(8, Integer.MAX_VALUE);
        assertEquals(
                "the frame is shorter than its header and records",
                assertThrows(MadangException.class, () -> core.tick(frame, null))
                        .getMessage());
    }
}
