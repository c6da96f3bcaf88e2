package net.minecraft.world.phys;

// Source: DecentHolograms 470c253 (Minecraft 26.2), EntityPacketsBuilder.java
public class Vec3 {
    // Source: DecentHolograms 470c253 (Minecraft 26.2), EntityPacketsBuilder.java
    public static Vec3 ZERO;
}
