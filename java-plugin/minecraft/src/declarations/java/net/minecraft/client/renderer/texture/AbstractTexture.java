package net.minecraft.client.renderer.texture;

// Source: Dream Displays c41f902 (Minecraft 26.2), DisplaySceneSnapshot.kt
public abstract class AbstractTexture {}
