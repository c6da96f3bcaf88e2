package net.minecraft.world.entity;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftItemFactory.java
public class EntityType<T> {}
