package net.minecraft.world.entity;

import java.util.UUID;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.AABB;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, LivingEntity.java.patch
public abstract class Entity {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftEntity.java
    public native UUID getUUID();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftEntity.java
    public native Level level();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftLivingEntity.java
    public native double getX();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftLivingEntity.java
    public native double getEyeY();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftLivingEntity.java
    public native double getZ();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, Entity.java.patch
    public native float getYRot();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, Entity.java.patch
    public native float getXRot();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftEntity.java
    public native boolean isPassenger();

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
    public native boolean isSprinting();

    // Source: Paper 26.1.2, 26.2, AreaEffectCloud.java.patch
    public native AABB getBoundingBox();

    // Source: Paper 26.1.2, 26.2, CraftEntity.java
    public native void forceSetRotation(float yaw, boolean relativeYaw, float pitch, boolean relativePitch);
}
