package net.minecraft.world.scores;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftScore.java
public interface ScoreAccess {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftScore.java
    void set(int value);
}
