package org.bukkit.scoreboard;

import java.util.Set;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

public interface Scoreboard {
    @Nullable
    Objective getObjective(String name);

    @Nullable
    Objective getObjective(DisplaySlot slot);

    Objective registerNewObjective(String name, Criteria criteria, Component displayName);

    Set<Team> getTeams();
}
