package net.minecraft.world.level.saveddata.maps;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
public record MapId(int id) {}
