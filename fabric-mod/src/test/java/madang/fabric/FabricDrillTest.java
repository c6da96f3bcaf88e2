package madang.fabric;

import java.nio.file.Path;
import madang.bridge.contract.DrillContract;
import madang.bridge.contract.HostDriver;
import madang.fabric.fake.FakeFabric;
import madang.minecraft.fake.FakeServer;

class FabricDrillTest extends DrillContract {
    @Override
    protected HostDriver start(Path folder) {
        FakeFabric.launch(folder);
        new MadangMod().onInitialize();
        return new FakeServer();
    }
}
