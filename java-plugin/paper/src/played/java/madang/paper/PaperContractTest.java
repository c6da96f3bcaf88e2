package madang.paper;

import java.nio.file.Path;
import madang.bridge.contract.HostDriver;
import madang.bridge.contract.PlatformContract;

class PaperContractTest extends PlatformContract {
    @Override
    protected HostDriver start(Path folder) {
        return new PaperDriver().enable();
    }
}
