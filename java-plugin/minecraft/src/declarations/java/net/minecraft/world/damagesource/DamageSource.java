package net.minecraft.world.damagesource;

import net.minecraft.world.entity.Entity;
import org.jspecify.annotations.Nullable;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, SulfurCube.java.patch
public class DamageSource {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ServerPlayer.java.patch
    public native @Nullable Entity getEntity();
}
