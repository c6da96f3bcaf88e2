package net.minecraft.client.gui;

import net.minecraft.resources.Identifier;

// Source: fabric-docs dc64d47 (Minecraft 26.2), HudRenderingEntrypoint.java
public class GuiGraphicsExtractor {
    // Source: AkivCraft (Minecraft 26.1 or later), AkivCraftLoadingOverlay.java
    public native int guiWidth();

    // Source: AkivCraft (Minecraft 26.1 or later), AkivCraftLoadingOverlay.java
    public native int guiHeight();

    // Source: fabric-docs dc64d47 (Minecraft 26.2), HudRenderingEntrypoint.java
    public native void fill(int left, int top, int right, int bottom, int argb);

    // Source: brilliantw Rich Presence (Minecraft 26.1 or later), Gfx.java
    public native void blit(
            Identifier texture, int left, int top, int right, int bottom, float u0, float u1, float v0, float v1);
}
