package madang.neoforge;

import java.nio.file.Path;
import madang.bridge.contract.HostDriver;
import madang.bridge.contract.SurroundingsContract;
import madang.minecraft.fake.FakeServer;
import madang.neoforge.fake.FakeNeoForge;

class NeoForgeSurroundingsTest extends SurroundingsContract {
    @Override
    protected HostDriver start(Path folder) {
        FakeNeoForge.launch(folder).loadServer();
        return new FakeServer();
    }
}
