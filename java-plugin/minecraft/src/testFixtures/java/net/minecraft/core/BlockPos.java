package net.minecraft.core;

public record BlockPos(int x, int y, int z) {}
