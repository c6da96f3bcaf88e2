package net.minecraft.server.level;

import net.minecraft.network.chat.ChatType;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.OutgoingChatMessage;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.server.permissions.PermissionSet;
import net.minecraft.server.players.NameAndId;
import net.minecraft.world.entity.player.Player;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, 0001-Moonrise-optimisation-patches.patch
public class ServerPlayer extends Player {
    // Source: Paper 26.2, CraftPlayer.java
    public ServerGamePacketListenerImpl connection;

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperPlayerGameConnection.java
    public native ClientInformation clientInformation();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
    public native NameAndId nameAndId();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ServerGamePacketListenerImpl.java.patch
    public native PermissionSet permissions();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ServerPlayer.java.patch
    public native void sendSystemMessage(Component message);

    // Source: Paper 26.1.2, 26.2, ServerPlayer.java.patch
    public native void sendChatMessage(OutgoingChatMessage message, boolean filtered, ChatType.Bound type);

    // Source: Paper 26.1.2, 26.2, PlayerList.java.patch
    public native boolean shouldFilterMessageTo(ServerPlayer reader);
}
