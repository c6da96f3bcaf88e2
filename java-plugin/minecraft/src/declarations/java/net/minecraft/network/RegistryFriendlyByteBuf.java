package net.minecraft.network;

// Source: LuckPerms 9b4fe67 (Minecraft 26.2), PluginMessageMessenger.java
public abstract class RegistryFriendlyByteBuf extends FriendlyByteBuf {}
