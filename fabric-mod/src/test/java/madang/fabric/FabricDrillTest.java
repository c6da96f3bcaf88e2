package madang.fabric;

import java.nio.file.Path;
import madang.bridge.contract.DrillContract;
import madang.bridge.contract.HostDriver;
import madang.fabric.fake.FakeGame;
import madang.fabric.fake.FakeServer;

class FabricDrillTest extends DrillContract {
    @Override
    protected HostDriver start(Path folder) {
        FakeGame.launch(folder);
        new MadangMod().onInitialize();
        return new FakeServer();
    }
}
