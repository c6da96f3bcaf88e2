package madang.bridge;

import java.nio.file.Path;
import madang.bridge.contract.HostDriver;
import madang.bridge.contract.SurroundingsContract;

/** The contract on the barest host: what fails here is no shim's fault. */
final class FakeHostSurroundingsTest extends SurroundingsContract {
    @Override
    protected HostDriver start(Path folder) {
        return new FakeHost().start(folder);
    }
}
