package net.minecraft.client.multiplayer;

import net.minecraft.network.Connection;

// Source: Fabric API b9765e8 (official names), ClientPacketListenerMixin.java
public class ClientPacketListener {
    // Source: Fabric API b9765e8 (official names), ClientPacketListenerMixin.java
    public native void sendCommand(String line);

    // Source: Serverbound (Minecraft 1.21.11 or later), ServerboundClient.java
    public native Connection getConnection();
}
