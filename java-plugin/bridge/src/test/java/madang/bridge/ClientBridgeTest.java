package madang.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a player's game sends, through the real library. */
class ClientBridgeTest {
    private static final String HELLO = "mq_video_mod:hello [1]";

    @TempDir
    Path folder;

    private final Game game = new Game();

    @Test
    void aServerThatKnowsTheChannelIsGreetedAtOnceAndThenWithinEveryHundredTicks() {
        game.channelsKnown = true;
        ClientBridge client = start();

        assertEquals(List.of(HELLO), sentIn(client, 1));
        for (int i = 0; i < 5; i++) {
            assertEquals(Set.of(HELLO), Set.copyOf(sentIn(client, 100)));
        }
        client.joined();
        assertEquals(List.of(HELLO), sentIn(client, 1));
        assertEquals(List.of(), game.log);
    }

    @Test
    void anyOtherServerIsSentNothingByDefault() throws IOException {
        assertEquals(List.of(), sentIn(start(), 1000));
        assertTrue(Files.readString(folder.resolve("client.toml")).contains("trigger-route = false"));
    }

    @Test
    void theTriggerRouteSendsOneCommandPerJoin() throws IOException {
        Files.writeString(folder.resolve("client.toml"), "trigger-route = true");

        assertEquals(List.of("/trigger mq_video_mod set 1"), sentIn(start(), 1000));
    }

    @Test
    void aTypoInTheConfigIsNamedAndCostsNoHello() throws IOException {
        Files.writeString(folder.resolve("client.toml"), "\ntriger-route = true");
        game.channelsKnown = true;

        assertEquals(List.of(HELLO), sentIn(start(), 1));
        assertEquals(1, game.log.size());
        assertTrue(
                game.log.getFirst().contains("client.toml, line 2: unknown field `triger-route`"), game.log::toString);
    }

    @Test
    void aGameThatThrowsIsLoggedOnceAndNotCrashed() {
        ClientBridge client = start();
        game.broken = true;

        sentIn(client, 10);

        assertEquals(1, game.log.size());
        assertTrue(game.log.getFirst().contains("NoSuchMethodError"), game.log::toString);
    }

    @Test
    void closingOneClientLeavesAnotherRunning() {
        game.channelsKnown = true;
        ClientBridge first = start();
        ClientBridge second = start();

        first.close();

        assertEquals(List.of(), sentIn(first, 1));
        assertEquals(List.of(HELLO), sentIn(second, 1));
    }

    @Test
    void aStaleHandleIsAnException() {
        Native.load(folder);
        long handle = ModNative.clientStart(Wire.host(host()), (level, line) -> {});
        ModNative.clientStop(handle);

        assertThrows(MadangException.class, () -> ModNative.clientTick(handle, true));
        assertThrows(MadangException.class, () -> ModNative.clientJoined(0));
    }

    @Test
    void theLibraryAloneDeclaresWhatAServerDoes() {
        Declarations early = Library.load(folder, game::log).orElseThrow();

        long server = Native.start(Wire.host(host()), (level, line) -> {});
        Declarations running = Wire.declarations(Native.declarations(server));
        Native.stop(server);

        assertEquals(running.commands(), early.commands());
        assertEquals(running.channels(), early.channels());
    }

    private Host host() {
        return new Host("Test", folder, Set.of());
    }

    private ClientBridge start() {
        ClientBridge client = ClientBridge.start(host(), game).orElseThrow();
        client.joined();
        return client;
    }

    private List<String> sentIn(ClientBridge client, int ticks) {
        game.sent.clear();
        for (int i = 0; i < ticks; i++) {
            client.tick();
        }
        return game.sent;
    }

    private static final class Game implements ClientPlatform {
        final List<String> sent = new ArrayList<>();
        final List<String> log = new ArrayList<>();
        boolean channelsKnown;
        boolean broken;

        @Override
        public void log(LogLevel level, String line) {
            log.add(line);
        }

        @Override
        public boolean serverKnowsChannels() {
            if (broken) {
                throw new NoSuchMethodError("canSend");
            }
            return channelsKnown;
        }

        @Override
        public void sendPayload(String channel, byte[] data) {
            sent.add(channel + " " + Arrays.toString(data));
        }

        @Override
        public void sendCommand(String line) {
            sent.add("/" + line);
        }
    }
}
