package madang.standalone;

import java.nio.file.Path;
import madang.bridge.contract.DrillContract;
import madang.bridge.contract.HostDriver;

class MinestomDrillTest extends DrillContract {
    @Override
    protected HostDriver start(Path folder) throws StartException {
        return new MinestomDriver(folder);
    }
}
