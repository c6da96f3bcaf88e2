package net.minecraft.world.entity.player;

import net.minecraft.world.entity.LivingEntity;

// Source: Paper 26.2, Player.java.patch
public abstract class Player extends LivingEntity {}
