package com.mojang.blaze3d.systems;

import com.mojang.blaze3d.textures.FilterMode;
import com.mojang.blaze3d.textures.GpuSampler;

// Source: Skyblock Utility (Minecraft 26.1 or later), Shapes.java
public class SamplerCache {
    // Source: justaclient (Minecraft 1.21.11 or later), SmoothTexture.java
    public native GpuSampler getClampToEdge(FilterMode filter);
}
