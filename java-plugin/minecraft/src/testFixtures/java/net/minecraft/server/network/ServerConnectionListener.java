package net.minecraft.server.network;

import io.netty.channel.ChannelFuture;
import java.util.ArrayList;
import java.util.List;

public final class ServerConnectionListener {
    private final List<ChannelFuture> channels = new ArrayList<>();

    public void add(ChannelFuture port) {
        channels.add(port);
    }
}
