package net.fabricmc.fabric.api.networking.v1;

// Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), PacketSender.java
public interface PacketSender {}
