package net.fabricmc.fabric.api.client.rendering.v1.hud;

import net.minecraft.client.DeltaTracker;
import net.minecraft.client.gui.GuiGraphicsExtractor;

// Source: fabric-docs dc64d47 (Minecraft 26.2), HudRenderingEntrypoint.java
public interface HudElement {
    // Source: mtfodmod (Minecraft 26.1 or later), DrugHudOverlay.java
    void extractRenderState(GuiGraphicsExtractor graphics, DeltaTracker time);
}
