package net.minecraft.core.registries;

import net.minecraft.core.DefaultedRegistry;
import net.minecraft.world.entity.EntityType;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftItemFactory.java
public class BuiltInRegistries {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftItemFactory.java
    public static DefaultedRegistry<EntityType<?>> ENTITY_TYPE;
}
