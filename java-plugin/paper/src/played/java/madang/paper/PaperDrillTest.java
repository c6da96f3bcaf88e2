package madang.paper;

import java.nio.file.Path;
import madang.bridge.contract.DrillContract;
import madang.bridge.contract.HostDriver;

class PaperDrillTest extends DrillContract {
    @Override
    protected HostDriver start(Path folder) {
        return new PaperDriver().enable();
    }
}
