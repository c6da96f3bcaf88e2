package net.minecraft.network.protocol.game;

import net.minecraft.network.protocol.Packet;
import net.minecraft.world.scores.DisplaySlot;
import net.minecraft.world.scores.Objective;

// Source: TAB 33cc64a (Minecraft 26.2), FabricScoreboard.java
public record ClientboundSetDisplayObjectivePacket(DisplaySlot slot, Objective objective) implements Packet<Object> {}
