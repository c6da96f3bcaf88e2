package net.minecraft.network.protocol.common;

import java.util.Optional;
import java.util.UUID;
import net.minecraft.network.protocol.Packet;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
public record ClientboundResourcePackPopPacket(Optional<UUID> id) implements Packet<Object> {}
