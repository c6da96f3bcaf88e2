package net.minecraft.server.network;

import net.minecraft.network.Connection;

// Source: Paper 26.2, ServerCommonPacketListenerImpl.java.patch
public class ServerCommonPacketListenerImpl {
    // Source: Paper 26.2, ServerCommonPacketListenerImpl.java.patch
    protected Connection connection;
}
