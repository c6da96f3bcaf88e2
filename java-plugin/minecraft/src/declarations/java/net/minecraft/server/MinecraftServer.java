package net.minecraft.server;

import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.network.chat.ChatType;
import net.minecraft.network.chat.Component;
import net.minecraft.server.network.ServerConnectionListener;
import net.minecraft.server.players.NameAndId;
import net.minecraft.server.players.PlayerList;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, MinecraftServer.java.patch
public abstract class MinecraftServer {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, MinecraftServer.java.patch
    public native ServerScoreboard getScoreboard();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, MinecraftServer.java.patch
    public native PlayerList getPlayerList();

    // Source: Paper 26.2, CraftServer.java
    public native Commands getCommands();

    // Source: Paper 26.2, VanillaCommandWrapper.java
    public native CommandSourceStack createCommandSourceStack();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftServer.java
    public native String getServerVersion();

    // Source: LuckPerms 9b4fe67 (Minecraft 26.2), FabricContextManager.java
    public native boolean isSingleplayerOwner(NameAndId player);

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CommandSourceStack.java.patch
    public native void sendSystemMessage(Component message);

    // Source: Paper 26.1.2, 26.2, MinecraftServer.java.patch
    public native void logChatMessage(Component message, ChatType.Bound type, String tag);

    // Source: Paper 26.1.2, 26.2, MinecraftServer.java.patch
    public native String getLocalIp();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ServerLoginPacketListenerImpl.java.patch
    public native boolean isSingleplayer();

    // Source: NeoForge 3f10254 (Minecraft 1.21.3; not read in 26.x), EphemeralTestServerProvider.java
    public native boolean isPublished();

    // Source: Paper 26.2, MinecraftServer.java.patch
    public native ServerConnectionListener getConnection();

    // Source: Paper 26.2, ServerGamePacketListenerImpl.java.patch
    public native void execute(Runnable task);
}
