package net.minecraft.server.permissions;

// Source: LuckPerms 9b4fe67 (Minecraft 26.2), MinecraftCommandExecutor.java
public interface Permission {}
