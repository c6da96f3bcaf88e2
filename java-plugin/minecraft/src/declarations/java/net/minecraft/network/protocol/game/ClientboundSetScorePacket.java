package net.minecraft.network.protocol.game;

import java.util.Optional;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.numbers.NumberFormat;
import net.minecraft.network.protocol.Packet;

// Source: TAB 33cc64a (Minecraft 26.2), FabricScoreboard.java
public record ClientboundSetScorePacket(
        String owner, String objective, int score, Optional<Component> display, Optional<NumberFormat> format)
        implements Packet<Object> {}
