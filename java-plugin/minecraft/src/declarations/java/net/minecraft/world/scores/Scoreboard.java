package net.minecraft.world.scores;

// Source: TAB 33cc64a (Minecraft 26.2), FabricScoreboard.java
public class Scoreboard {}
