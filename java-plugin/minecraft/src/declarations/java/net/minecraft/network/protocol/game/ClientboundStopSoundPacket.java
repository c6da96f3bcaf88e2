package net.minecraft.network.protocol.game;

import net.minecraft.network.protocol.Packet;
import net.minecraft.resources.Identifier;
import net.minecraft.sounds.SoundSource;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
public record ClientboundStopSoundPacket(Identifier sound, SoundSource source) implements Packet<Object> {}
