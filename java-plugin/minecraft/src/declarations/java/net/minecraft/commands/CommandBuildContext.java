package net.minecraft.commands;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperCommands.java
public interface CommandBuildContext {}
