package net.minecraft.client.player;

import net.minecraft.network.chat.Component;

// Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModKeyMappingsClient.java
public class LocalPlayer {
    // Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModKeyMappingsClient.java
    public native void sendSystemMessage(Component message);

    // Source: fabric-docs dc64d47 (Minecraft 26.2), CounterBlock.java
    public native void sendOverlayMessage(Component message);
}
