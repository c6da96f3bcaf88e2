package net.minecraft.client;

import net.minecraft.resources.Identifier;

// Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModKeyMappingsClient.java
public class KeyMapping {
    // Source: Pickup Cat (Minecraft 26.1 or later), PickupCatClient.java
    public KeyMapping(String name, int code, Category category) {}

    // Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModKeyMappingsClient.java
    public native boolean consumeClick();

    // Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModKeyMappingsClient.java
    public static final class Category {
        // Source: NeoForge 272ac27 (Minecraft 26.1.2), RegisterKeyMappingsEvent.java
        public Category(Identifier id) {}

        // Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModKeyMappingsClient.java
        public static native Category register(Identifier id);
    }
}
