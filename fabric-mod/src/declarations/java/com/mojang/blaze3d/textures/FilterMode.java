package com.mojang.blaze3d.textures;

// Source: Skyblock Utility (Minecraft 26.1 or later), Shapes.java
public enum FilterMode {
    // Source: Skyblock Utility (Minecraft 26.1 or later), Shapes.java
    LINEAR
}
