package net.minecraft.network.protocol.handshake;

// Source: Paper 26.2, ServerHandshakePacketListenerImpl.java.patch
public class ClientIntentionPacket {
    // Source: Paper 26.2, ServerHandshakePacketListenerImpl.java.patch
    public native String hostName();
}
