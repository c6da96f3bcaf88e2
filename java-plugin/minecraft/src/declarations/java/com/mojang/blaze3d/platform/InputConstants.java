package com.mojang.blaze3d.platform;

// Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModKeyMappingsClient.java
public class InputConstants {
    // Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModKeyMappingsClient.java
    public static int KEY_J;

    // Source: Spawnsight (Minecraft 26.1 or later), SpawnsightClient.java
    public static int KEY_I;

    // Source: Spawnsight (Minecraft 26.1 or later), SpawnsightClient.java
    public static int KEY_Y;

    // Source: Pickup Cat (Minecraft 26.1 or later), PickupCatClient.java
    public static int KEY_LBRACKET;

    // Source: Pickup Cat (Minecraft 26.1 or later), PickupCatClient.java
    public static int KEY_RBRACKET;
}
