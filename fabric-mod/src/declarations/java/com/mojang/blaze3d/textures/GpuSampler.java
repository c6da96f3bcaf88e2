package com.mojang.blaze3d.textures;

// Source: Dream Displays c41f902 (Minecraft 26.2), DisplaySceneSnapshot.kt
public abstract class GpuSampler {}
