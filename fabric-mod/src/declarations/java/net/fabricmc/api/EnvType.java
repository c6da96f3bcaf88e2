package net.fabricmc.api;

// Source: Fabric Loader 0.19.2, EnvType.java
public enum EnvType {
    // Source: Fabric Loader 0.19.2, EnvType.java
    CLIENT,
    // Source: Fabric Loader 0.19.2, EnvType.java
    SERVER
}
