package net.neoforged.neoforge.network.handling;

import net.minecraft.world.entity.player.Player;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), IPayloadContext.java
public interface IPayloadContext {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), IPayloadContext.java
    Player player();
}
