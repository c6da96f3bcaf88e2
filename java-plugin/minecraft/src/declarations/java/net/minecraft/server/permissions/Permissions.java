package net.minecraft.server.permissions;

// Source: fabric-docs dc64d47 (Minecraft 26.2), ExampleModCommands.java
public class Permissions {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ServerGamePacketListenerImpl.java.patch
    public static Permission COMMANDS_GAMEMASTER;
}
