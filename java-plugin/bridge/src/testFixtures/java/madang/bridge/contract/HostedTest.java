package madang.bridge.contract;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test of a contract a server of its own. */
abstract class HostedTest {
    HostDriver host;
    Scene scene;

    /** Starts a fresh server, with an empty scoreboard, whose Madang may keep its data in {@code folder}. */
    protected abstract HostDriver start(Path folder) throws Exception;

    @BeforeEach
    final void startHost(@TempDir Path folder) throws Exception {
        host = start(folder);
        scene = new Scene(host);
    }

    @AfterEach
    final void stopHost() {
        host.close();
    }
}
