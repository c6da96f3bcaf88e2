package net.minecraft.network;

import io.netty.channel.Channel;
import java.net.SocketAddress;

// Source: Paper 26.2, ServerGamePacketListenerImpl.java.patch
public class Connection {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, Connection.java.patch
    public Channel channel;

    // Source: Paper 26.2, ServerGamePacketListenerImpl.java.patch
    public native SocketAddress getRemoteAddress();
}
