package net.minecraft.world.entity.decoration;

import net.minecraft.world.entity.Entity;

// Source: Paper 26.1.2, 26.2, CraftHanging.java
public abstract class HangingEntity extends Entity {}
