package net.minecraft.sounds;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
public enum SoundSource {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
    MASTER,
    // Source: Paper 26.2, PaperAdventure.java
    RECORDS
}
