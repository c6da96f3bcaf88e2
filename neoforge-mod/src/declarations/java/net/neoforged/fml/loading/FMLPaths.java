package net.neoforged.fml.loading;

import java.nio.file.Path;

// Source: FancyModLoader e8c54b8, FMLPaths.java
public enum FMLPaths {
    // Source: FancyModLoader e8c54b8, FMLPaths.java
    CONFIGDIR;

    // Source: FancyModLoader e8c54b8, FMLPaths.java
    public native Path get();
}
