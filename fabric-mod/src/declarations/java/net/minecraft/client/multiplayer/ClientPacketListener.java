package net.minecraft.client.multiplayer;

// Source: Fabric API b9765e8 (official names), ClientPacketListenerMixin.java
public class ClientPacketListener {
    // Source: Fabric API b9765e8 (official names), ClientPacketListenerMixin.java
    public native void sendCommand(String line);
}
