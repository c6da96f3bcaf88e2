package com.destroystokyo.paper.event.player;

import org.bukkit.event.player.PlayerEvent;

public class PlayerUseUnknownEntityEvent extends PlayerEvent {}
