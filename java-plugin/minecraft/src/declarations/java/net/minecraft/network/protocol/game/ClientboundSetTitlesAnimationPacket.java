package net.minecraft.network.protocol.game;

import net.minecraft.network.protocol.Packet;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
public record ClientboundSetTitlesAnimationPacket(int fadeIn, int stay, int fadeOut) implements Packet<Object> {}
