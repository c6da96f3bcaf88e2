package org.bukkit.scoreboard;

public interface Team {}
