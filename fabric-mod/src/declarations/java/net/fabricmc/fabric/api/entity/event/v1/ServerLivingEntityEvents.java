package net.fabricmc.fabric.api.entity.event.v1;

import net.fabricmc.fabric.api.event.Event;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.LivingEntity;

// Source: Fabric API bb8b3a6 (official names), ServerLivingEntityEvents.java
public final class ServerLivingEntityEvents {
    // Source: Fabric API bb8b3a6 (official names), ServerLivingEntityEvents.java
    public static Event<AllowDamage> ALLOW_DAMAGE;

    // Source: Fabric API bb8b3a6 (official names), ServerLivingEntityEvents.java
    public interface AllowDamage {
        // Source: Fabric API bb8b3a6 (official names), ServerLivingEntityEvents.java
        boolean allowDamage(LivingEntity entity, DamageSource source, float amount);
    }

    // Source: Fabric API bb8b3a6 (official names), ServerLivingEntityEvents.java
    public static Event<AfterDamage> AFTER_DAMAGE;

    // Source: Fabric API bb8b3a6 (official names), ServerLivingEntityEvents.java
    public interface AfterDamage {
        // Source: Fabric API bb8b3a6 (official names), ServerLivingEntityEvents.java
        void afterDamage(LivingEntity entity, DamageSource source, float baseDamage, float damage, boolean blocked);
    }
}
