package madang.standalone;

import java.nio.file.Path;
import madang.bridge.contract.HostDriver;
import madang.bridge.contract.SurroundingsContract;

class MinestomSurroundingsTest extends SurroundingsContract {
    @Override
    protected HostDriver start(Path folder) throws StartException {
        return new MinestomDriver(folder);
    }
}
