package net.fabricmc.loader.api;

import java.nio.file.Path;
import madang.fabric.fake.FakeGame;

public interface FabricLoader {
    static FabricLoader getInstance() {
        return () -> FakeGame.current.configDir;
    }

    Path getConfigDir();
}
