package net.neoforged.neoforge.client.gui;

import net.minecraft.client.DeltaTracker;
import net.minecraft.client.gui.GuiGraphicsExtractor;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), GuiLayer.java
public interface GuiLayer {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), GuiLayer.java
    void render(GuiGraphicsExtractor graphics, DeltaTracker time);
}
