package net.neoforged.neoforge.event.entity.living;

import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.LivingEntity;
import net.neoforged.bus.api.Event;
import net.neoforged.bus.api.ICancellableEvent;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), LivingIncomingDamageEvent.java
public class LivingIncomingDamageEvent extends Event implements ICancellableEvent {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), LivingIncomingDamageEvent.java
    public native LivingEntity getEntity();

    // Source: NeoForge 272ac27 (Minecraft 26.1.2), LivingIncomingDamageEvent.java
    public native DamageSource getSource();
}
