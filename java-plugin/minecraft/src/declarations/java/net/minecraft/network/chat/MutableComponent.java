package net.minecraft.network.chat;

// Source: Paper 26.2, CraftChatMessage.java
public final class MutableComponent implements Component {}
