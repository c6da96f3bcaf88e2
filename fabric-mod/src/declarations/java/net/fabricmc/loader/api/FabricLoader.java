package net.fabricmc.loader.api;

import java.nio.file.Path;
import net.fabricmc.api.EnvType;

// Source: Fabric Loader 0.19.2, FabricLoader.java
public interface FabricLoader {
    // Source: Fabric Loader 0.19.2, FabricLoader.java
    static FabricLoader getInstance() {
        return null;
    }

    // Source: Fabric Loader 0.19.2, FabricLoader.java
    Path getConfigDir();

    // Source: Fabric Loader 0.19.2, FabricLoader.java
    EnvType getEnvironmentType();
}
