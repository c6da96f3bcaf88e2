package net.neoforged.fml.loading;

import java.nio.file.Path;
import madang.minecraft.fake.FakeGame;

public enum FMLPaths {
    CONFIGDIR;

    public Path get() {
        return FakeGame.current.configDir;
    }
}
