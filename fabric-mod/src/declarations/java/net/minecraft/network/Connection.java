package net.minecraft.network;

import java.net.SocketAddress;

// Source: Paper 26.2, ServerGamePacketListenerImpl.java.patch
public class Connection {
    // Source: Paper 26.2, ServerGamePacketListenerImpl.java.patch
    public native SocketAddress getRemoteAddress();
}
