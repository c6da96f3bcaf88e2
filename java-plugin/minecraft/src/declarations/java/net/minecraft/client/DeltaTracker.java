package net.minecraft.client;

// Source: fabric-docs dc64d47 (Minecraft 26.2), HudRenderingEntrypoint.java
public interface DeltaTracker {}
