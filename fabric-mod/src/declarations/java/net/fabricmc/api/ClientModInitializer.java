package net.fabricmc.api;

// Source: Fabric Loader 0.19.2, ClientModInitializer.java
public interface ClientModInitializer {
    // Source: Fabric Loader 0.19.2, ClientModInitializer.java
    void onInitializeClient();
}
