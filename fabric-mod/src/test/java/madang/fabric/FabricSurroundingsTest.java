package madang.fabric;

import java.nio.file.Path;
import madang.bridge.contract.HostDriver;
import madang.bridge.contract.SurroundingsContract;
import madang.fabric.fake.FakeFabric;
import madang.minecraft.fake.FakeServer;

class FabricSurroundingsTest extends SurroundingsContract {
    @Override
    protected HostDriver start(Path folder) {
        FakeFabric.launch(folder);
        new MadangMod().onInitialize();
        return new FakeServer();
    }
}
