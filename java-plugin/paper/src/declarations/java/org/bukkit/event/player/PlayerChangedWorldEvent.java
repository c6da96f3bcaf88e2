package org.bukkit.event.player;

public class PlayerChangedWorldEvent extends PlayerEvent {}
