package madang.fabric;

import java.nio.file.Path;
import madang.bridge.contract.HostDriver;
import madang.bridge.contract.PlatformContract;
import madang.fabric.fake.FakeFabric;
import madang.minecraft.fake.FakeServer;

class FabricContractTest extends PlatformContract {
    @Override
    protected HostDriver start(Path folder) {
        FakeFabric.launch(folder);
        new MadangMod().onInitialize();
        return new FakeServer();
    }
}
