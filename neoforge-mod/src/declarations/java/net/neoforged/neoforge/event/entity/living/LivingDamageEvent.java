package net.neoforged.neoforge.event.entity.living;

import net.minecraft.world.entity.LivingEntity;
import net.neoforged.bus.api.Event;

// Source: NeoForge 3f10254 (Minecraft 1.21.3; not read in 26.x), LivingDamageEvent.java
public abstract class LivingDamageEvent extends Event {
    // Source: NeoForge 3f10254 (Minecraft 1.21.3; not read in 26.x), LivingDamageEvent.java
    public native LivingEntity getEntity();

    // Source: NeoForge 3f10254 (Minecraft 1.21.3; not read in 26.x), LivingDamageEvent.java
    public static class Post extends LivingDamageEvent {}
}
