package net.minecraft.server.network;

import net.minecraft.network.protocol.Packet;
import net.minecraft.server.level.ServerPlayer;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ServerGamePacketListenerImpl.java.patch
public class ServerGamePacketListenerImpl extends ServerCommonPacketListenerImpl {
    // Source: LuckPerms 9b4fe67 (Minecraft 26.2), FabricConnectionListener.java
    public ServerPlayer player;

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
    public native void send(Packet<?> packet);
}
