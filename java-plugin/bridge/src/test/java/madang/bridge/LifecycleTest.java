package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import madang.bridge.contract.Client;
import madang.bridge.contract.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
final class LifecycleTest {
    private static final byte[] QUESTION =
            "{\"type\":\"complete\",\"sender\":null,\"line\":\"ysc \",\"permissions\":[]}".getBytes(UTF_8);

    @TempDir
    Path folder;

    @Test
    @EnabledOnOs(OS.LINUX)
    void startStopAndStartAgainLeavesNoThread() throws Exception {
        // The first run makes the JVM start threads of its own.
        new FakeHost().start(folder).close();
        Set<Thread> javaThreads = Thread.getAllStackTraces().keySet();
        Set<Path> systemThreads = systemThreads();

        for (int run = 0; run < 2; run++) {
            try (FakeHost host = new FakeHost().start(folder)) {
                Scene scene = new Scene(host);
                scene.startWordGame(scene.join("Alex"), scene.join("Steve"));
                assertFalse(systemThreads.containsAll(systemThreads()), "the check would not see a thread");
            }
            // The kernel lists a thread for a moment after it has been joined.
            while (!systemThreads.containsAll(systemThreads())) {
                Thread.sleep(10);
            }
            assertTrue(javaThreads.containsAll(Thread.getAllStackTraces().keySet()));
        }
    }

    @Test
    void twoServersInOneJvmShareNothing() {
        try (FakeHost one = new FakeHost().start(folder.resolve("one"));
                FakeHost two = new FakeHost().start(folder.resolve("two"))) {
            Client opener = new Scene(one).join("Alex");
            Client namesake = new Scene(two).join("Alex");
            opener.command("ysc");
            new Scene(one).await("a lobby", () -> opener.bossBar().isPresent());
            one.stopMadang();

            namesake.command("ysc join");
            new Scene(two).awaitMessage(namesake, "no such room");
        }
    }

    @Test
    void aStaleHandleIsAnException() {
        Core core = startCore();
        core.stop();

        ByteBuffer frame = new Frame<>(new FakeHost(), new Roster<>(), new Failures(new FakeHost())).fill(0);
        for (Runnable call : List.<Runnable>of(
                core::declarations, core::stop, () -> core.ask(QUESTION), () -> core.tick(frame, null))) {
            assertEquals(
                    "this handle's server has stopped",
                    assertThrows(MadangException.class, call::run).getMessage());
        }
        assertThrows(MadangException.class, new NativeCore(0)::stop);
    }

    @Test
    void aStopMayRaceQuestions() throws Exception {
        for (int run = 0; run < 5; run++) {
            Core core = startCore();
            CountDownLatch asking = new CountDownLatch(1);
            CompletableFuture<MadangException> refusal = CompletableFuture.supplyAsync(
                    () -> assertThrows(MadangException.class, () -> {
                        while (core.ask(QUESTION).length > 0) {
                            asking.countDown();
                        }
                    }),
                    task -> new Thread(task).start());
            asking.await();
            core.stop();
            assertEquals("this handle's server has stopped", refusal.get().getMessage());
        }
    }

    @Test
    void aClosedBridgeDoesNothingAndSaysNothing() {
        FakeHost host = new FakeHost().start(folder);
        FakePlayer alex = host.join("Alex", "en_us", false);
        host.close();
        host.log.clear();

        host.tick();
        assertFalse(host.bridge.chat(alex, "[제안] 사과"));
        assertEquals(List.of(), alex.complete("ysc "));
        host.close();
        assertEquals(List.of(), host.log);
    }

    private Core startCore() {
        Native.load(folder);
        return NativeCore.start(FakeHost.in(folder), new FakeHost());
    }

    private static Set<Path> systemThreads() throws IOException {
        try (Stream<Path> tasks = Files.list(Path.of("/proc/self/task"))) {
            return tasks.filter(task -> !isCompiler(task)).collect(Collectors.toCollection(HashSet::new));
        }
    }

    /** The JVM starts and ends those as it sees fit. */
    private static boolean isCompiler(Path task) {
        try {
            return Files.readString(task.resolve("comm")).contains("Compiler");
        } catch (IOException ended) {
            return true;
        }
    }
}
