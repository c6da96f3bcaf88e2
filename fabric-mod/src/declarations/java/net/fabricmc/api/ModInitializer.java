package net.fabricmc.api;

// Source: Fabric Loader 0.19.2, ModInitializer.java
public interface ModInitializer {
    // Source: Fabric Loader 0.19.2, ModInitializer.java
    void onInitialize();
}
