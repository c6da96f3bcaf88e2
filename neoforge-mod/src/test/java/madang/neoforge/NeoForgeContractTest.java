package madang.neoforge;

import java.nio.file.Path;
import madang.bridge.contract.HostDriver;
import madang.bridge.contract.PlatformContract;
import madang.minecraft.fake.FakeServer;
import madang.neoforge.fake.FakeNeoForge;

class NeoForgeContractTest extends PlatformContract {
    @Override
    protected HostDriver start(Path folder) {
        FakeNeoForge.launch(folder).loadServer();
        return new FakeServer();
    }
}
