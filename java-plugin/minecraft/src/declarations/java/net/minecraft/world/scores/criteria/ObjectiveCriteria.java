package net.minecraft.world.scores.criteria;

// Source: TAB 33cc64a (Minecraft 26.2), FabricScoreboard.java
public class ObjectiveCriteria {
    // Source: TAB 33cc64a (Minecraft 26.2), FabricScoreboard.java
    public static final ObjectiveCriteria DUMMY = new ObjectiveCriteria();

    // Source: TAB 33cc64a (Minecraft 26.2), FabricScoreboard.java
    public enum RenderType {
        // Source: Paper 26.2, CraftScoreboardTranslations.java
        INTEGER
    }
}
