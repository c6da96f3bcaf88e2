package madang.neoforge;

import java.nio.file.Path;
import madang.bridge.contract.DrillContract;
import madang.bridge.contract.HostDriver;
import madang.minecraft.fake.FakeServer;
import madang.neoforge.fake.FakeNeoForge;

class NeoForgeDrillTest extends DrillContract {
    @Override
    protected HostDriver start(Path folder) {
        FakeNeoForge.launch(folder).loadServer();
        return new FakeServer();
    }
}
