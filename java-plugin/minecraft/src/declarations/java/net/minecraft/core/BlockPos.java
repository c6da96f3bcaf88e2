package net.minecraft.core;

// Source: Paper 26.1.2, 26.2, CraftRegionAccessor.java
public class BlockPos {
    // Source: Paper 26.1.2, 26.2, CraftRegionAccessor.java
    public BlockPos(int x, int y, int z) {}
}
