package madang.standalone;

import java.nio.file.Path;
import madang.bridge.contract.HostDriver;
import madang.bridge.contract.PlatformContract;

class MinestomContractTest extends PlatformContract {
    @Override
    protected HostDriver start(Path folder) throws StartException {
        return new MinestomDriver(folder);
    }
}
