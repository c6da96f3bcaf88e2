package net.minecraft.world.scores;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftScoreboard.java
public interface ScoreHolder {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftScoreboard.java
    String getScoreboardName();
}
