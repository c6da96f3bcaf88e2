package org.bukkit.scoreboard;

import org.jspecify.annotations.Nullable;

public interface Scoreboard {
    @Nullable
    Objective getObjective(String name);
}
