package net.minecraft.world.level;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, Level.java.patch
public abstract class Level {}
