package net.fabricmc.fabric.api.client.rendering.v1.hud;

import net.minecraft.resources.Identifier;

// Source: fabric-docs dc64d47 (Minecraft 26.2), HudRenderingEntrypoint.java
public final class VanillaHudElements {
    // Source: Fabric API 056aa0e (Minecraft 26.2 or later), VanillaHudElements.java
    public static Identifier BOSS_BAR;
}
