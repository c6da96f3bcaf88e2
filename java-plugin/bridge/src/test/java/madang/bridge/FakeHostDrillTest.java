package madang.bridge;

import java.nio.file.Path;
import madang.bridge.contract.DrillContract;
import madang.bridge.contract.HostDriver;

/** The contract on the barest host: what fails here is no shim's fault. */
final class FakeHostDrillTest extends DrillContract {
    @Override
    protected HostDriver start(Path folder) {
        return new FakeHost().start(folder);
    }
}
