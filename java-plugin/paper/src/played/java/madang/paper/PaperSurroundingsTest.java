package madang.paper;

import java.nio.file.Path;
import madang.bridge.contract.HostDriver;
import madang.bridge.contract.SurroundingsContract;

class PaperSurroundingsTest extends SurroundingsContract {
    @Override
    protected HostDriver start(Path folder) {
        return new PaperDriver().enable();
    }
}
