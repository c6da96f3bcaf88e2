package org.bukkit;

public enum Material {
    PAPER
}
