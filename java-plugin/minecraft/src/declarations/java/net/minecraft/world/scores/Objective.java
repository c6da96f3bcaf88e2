package net.minecraft.world.scores;

import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.numbers.NumberFormat;
import net.minecraft.world.scores.criteria.ObjectiveCriteria;
import org.jspecify.annotations.Nullable;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftObjective.java
public class Objective {
    // Source: TAB 33cc64a (Minecraft 26.2), FabricScoreboard.java
    public Objective(
            Scoreboard scoreboard,
            String name,
            ObjectiveCriteria criteria,
            Component title,
            ObjectiveCriteria.RenderType renderType,
            boolean displayAutoUpdate,
            @Nullable NumberFormat format) {}
}
