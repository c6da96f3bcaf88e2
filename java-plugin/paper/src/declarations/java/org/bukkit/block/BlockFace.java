package org.bukkit.block;

public enum BlockFace {}
