package org.bukkit.event.player;

public class PlayerAnimationEvent extends PlayerEvent {}
