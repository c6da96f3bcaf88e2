package net.minecraft.network.protocol.game;

import net.minecraft.core.Holder;
import net.minecraft.network.protocol.Packet;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.entity.Entity;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
public record ClientboundSoundEntityPacket(
        Holder<SoundEvent> sound, SoundSource source, Entity entity, float volume, float pitch, long seed)
        implements Packet<Object> {}
