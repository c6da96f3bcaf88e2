package net.minecraft.network.protocol.common;

import java.util.Optional;
import java.util.UUID;
import net.minecraft.network.chat.Component;
import net.minecraft.network.protocol.Packet;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
public record ClientboundResourcePackPushPacket(
        UUID id, String url, String hash, boolean required, Optional<Component> prompt) implements Packet<Object> {}
