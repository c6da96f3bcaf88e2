package net.minecraft.world.scores;

// Source: TAB 33cc64a (Minecraft 26.2), FabricScoreboard.java
public enum DisplaySlot {
    // Unconfirmed: named so by plugins for earlier versions, while TAB and Paper reach it by its number.
    SIDEBAR
}
