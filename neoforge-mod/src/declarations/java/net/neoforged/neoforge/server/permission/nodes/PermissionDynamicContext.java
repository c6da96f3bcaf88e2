package net.neoforged.neoforge.server.permission.nodes;

// Source: NeoForge 3f10254 (Minecraft 1.21.3; not read in 26.x), PermissionNode.java
public class PermissionDynamicContext<T> {}
