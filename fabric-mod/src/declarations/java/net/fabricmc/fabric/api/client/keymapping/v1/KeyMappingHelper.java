package net.fabricmc.fabric.api.client.keymapping.v1;

import net.minecraft.client.KeyMapping;

// Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModKeyMappingsClient.java
public final class KeyMappingHelper {
    // Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModKeyMappingsClient.java
    public static native KeyMapping registerKeyMapping(KeyMapping mapping);
}
