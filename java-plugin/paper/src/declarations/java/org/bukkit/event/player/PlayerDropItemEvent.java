package org.bukkit.event.player;

public class PlayerDropItemEvent extends PlayerEvent {}
