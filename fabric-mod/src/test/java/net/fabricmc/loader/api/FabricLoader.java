package net.fabricmc.loader.api;

import java.nio.file.Path;
import madang.minecraft.fake.FakeGame;
import net.fabricmc.api.EnvType;

public interface FabricLoader {
    static FabricLoader getInstance() {
        return () -> FakeGame.current.configDir;
    }

    Path getConfigDir();

    default EnvType getEnvironmentType() {
        return FakeGame.current.isClient ? EnvType.CLIENT : EnvType.SERVER;
    }
}
