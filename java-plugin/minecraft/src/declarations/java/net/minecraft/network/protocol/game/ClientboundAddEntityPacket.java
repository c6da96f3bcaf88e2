package net.minecraft.network.protocol.game;

import java.util.UUID;
import net.minecraft.network.protocol.Packet;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.phys.Vec3;

// Source: DecentHolograms 470c253 (Minecraft 26.2), EntityPacketsBuilder.java
public record ClientboundAddEntityPacket(
        int id,
        UUID uuid,
        double x,
        double y,
        double z,
        float pitch,
        float yaw,
        EntityType<?> type,
        int data,
        Vec3 motion,
        double headYaw)
        implements Packet<Object> {}
