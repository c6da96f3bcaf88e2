package madang.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import madang.bridge.contract.Scene;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a tick may cost, in the units that do not depend on the machine. */
final class QuietTickTest {
    private final FakeHost host = new FakeHost();
    private final Scene scene = new Scene(host);

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        host.close();
    }

    @Test
    void aTickIsOneNativeCallWhateverHappensInIt() {
        Native.load(folder);
        Core real = NativeCore.start(FakeHost.in(folder), host);
        List<String> calls = new ArrayList<>();
        host.startOn((Core) Proxy.newProxyInstance(
                Core.class.getClassLoader(), new Class<?>[] {Core.class}, (proxy, method, arguments) -> {
                    calls.add(method.getName());
                    return method.invoke(real, arguments);
                }));
        calls.clear();

        listenTo(100);
        host.online.getFirst().command("ysc");
        scene.pass(10);

        assertTrue(host.online.getFirst().bossBar().isPresent());
        assertEquals(Collections.nCopies(20, "tick"), calls);
    }

    @Test
    void aTickWithNoEventAllocatesNothing() {
        host.start(folder);
        listenTo(100);
        scene.nod(host.online.getLast());
        assertEquals(1, host.score("madang.nods", "Player99"));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        // An answer from storage may still land in a batch, or the compiler may stir. A cost per tick is in them all.
        long least = Long.MAX_VALUE;
        for (int batch = 0; batch < 50 && least > 0; batch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int tick = 0; tick < 200; tick++) {
                host.online.get(tick % 100).yaw += 1;
                host.tick();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }

    private void listenTo(int players) {
        host.addObjective("madang.nods");
        for (int i = 0; i < players; i++) {
            host.join("Player" + i, "en_us", false);
        }
        scene.pass(10);
    }
}
