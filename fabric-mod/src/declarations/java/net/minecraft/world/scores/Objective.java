package net.minecraft.world.scores;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftObjective.java
public class Objective {}
