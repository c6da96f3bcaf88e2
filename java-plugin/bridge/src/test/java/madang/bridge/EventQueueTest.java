package madang.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class EventQueueTest {
    private final ScriptedCore core = new ScriptedCore();
    private final FakeHost host = new FakeHost().startOn(core);
    private final FakePlayer alex = host.join("Alex", "en_us", false);
    private final FakePlayer steve = host.join("Steve", "en_us", false);

    @Test
    void aFloodCostsItsSenderAloneAndNeverTheirQuit() {
        for (int i = 0; i < 10_000; i++) {
            alex.payload("known:channel", new byte[] {1});
        }
        alex.quit();
        steve.chat("still here");
        host.tick();

        assertEquals(1 + 128 + 1, core.eventsOf(alex).size());
        assertEquals("quit", core.eventsOf(alex).getLast());
        assertEquals(List.of("join", "chat"), core.eventsOf(steve));
    }

    @Test
    void theQueueStaysBoundedWhileTheServerDoesNotTick() {
        for (int i = 0; i < 400; i++) {
            host.join("Player" + i, "en_us", false).payload("known:channel", new byte[32_767]);
        }
        host.tick();

        int bytes = core.events.stream()
                .mapToInt(event -> event.toString().length())
                .sum();
        assertTrue(bytes > 4_000_000 && bytes < 4_400_000, bytes + " bytes");
    }

    @Test
    void whatIsNotMadangsIsNotQueued() {
        alex.payload("known:channel", new byte[32_768]);
        alex.payload("other:channel", new byte[1]);
        alex.click("other:button");
        FakePlayer stranger = new FakePlayer(host, "Stranger", false);
        stranger.command("ysc");
        stranger.quit();
        host.tick();

        assertEquals(2, core.events.size());
    }

    @Test
    void eventsFromAnotherThreadAllArriveInOrder() {
        List<String> lines = IntStream.range(0, 100).mapToObj(i -> "line\n" + i).toList();
        CompletableFuture<Void> talking = CompletableFuture.runAsync(() -> lines.forEach(alex::command));
        while (!talking.isDone()) {
            host.tick();
            Thread.onSpinWait();
        }
        host.tick();

        assertEquals(
                lines,
                core.events.stream()
                        .skip(2)
                        .map(event -> event.get("line").getAsString())
                        .toList());
    }
}
