package net.minecraft.server;

import net.minecraft.world.scores.DisplaySlot;
import net.minecraft.world.scores.Objective;
import net.minecraft.world.scores.ReadOnlyScoreInfo;
import net.minecraft.world.scores.ScoreAccess;
import net.minecraft.world.scores.ScoreHolder;
import org.jspecify.annotations.Nullable;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, MinecraftServer.java.patch
public class ServerScoreboard {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftScoreboard.java
    public native @Nullable Objective getObjective(String name);

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftScore.java
    public native @Nullable ReadOnlyScoreInfo getPlayerScoreInfo(ScoreHolder holder, Objective objective);

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftScore.java
    public native ScoreAccess getOrCreatePlayerScore(ScoreHolder holder, Objective objective);

    // Source: Paper 26.2, CraftScoreboard.java
    public native @Nullable Objective getDisplayObjective(DisplaySlot slot);
}
