package net.minecraft.network.protocol.configuration;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), RegisterConfigurationTasksEvent.java
public interface ServerConfigurationPacketListener {}
