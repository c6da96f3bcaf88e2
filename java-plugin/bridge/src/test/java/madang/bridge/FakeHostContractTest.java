package madang.bridge;

import java.nio.file.Path;
import madang.bridge.contract.HostDriver;
import madang.bridge.contract.PlatformContract;

/** The contract on the barest host: what fails here is no shim's fault. */
final class FakeHostContractTest extends PlatformContract {
    @Override
    protected HostDriver start(Path folder) {
        return new FakeHost().start(folder);
    }
}
