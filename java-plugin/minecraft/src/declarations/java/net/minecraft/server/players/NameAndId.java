package net.minecraft.server.players;

import java.util.UUID;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, NameAndId.java.patch
public record NameAndId(UUID id, String name) {}
