package madang.fabric;

import java.nio.file.Path;
import madang.bridge.contract.HostDriver;
import madang.bridge.contract.SurroundingsContract;
import madang.fabric.fake.FakeGame;
import madang.fabric.fake.FakeServer;

class FabricSurroundingsTest extends SurroundingsContract {
    @Override
    protected HostDriver start(Path folder) {
        FakeGame.launch(folder);
        new MadangMod().onInitialize();
        return new FakeServer();
    }
}
