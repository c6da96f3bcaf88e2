package net.neoforged.api.distmarker;

// Source: FancyModLoader e8c54b8, Mod.java
public enum Dist {
    // Source: FancyModLoader e8c54b8, Mod.java
    CLIENT,

    // Source: FancyModLoader e8c54b8, Mod.java
    DEDICATED_SERVER
}
