package net.minecraft.world;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperAdventure.java
public abstract class BossEvent {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperAdventure.java
    public enum BossBarColor {
        // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperAdventure.java
        BLUE,
        // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperAdventure.java
        RED,
        // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperAdventure.java
        GREEN,
        // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperAdventure.java
        YELLOW,
        // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperAdventure.java
        PURPLE,
        // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperAdventure.java
        WHITE
    }

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperAdventure.java
    public enum BossBarOverlay {
        // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperAdventure.java
        PROGRESS
    }
}
