package net.neoforged.neoforge.client.gui;

import net.minecraft.resources.Identifier;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), VanillaGuiLayers.java
public final class VanillaGuiLayers {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), VanillaGuiLayers.java
    public static Identifier BOSS_OVERLAY;
}
