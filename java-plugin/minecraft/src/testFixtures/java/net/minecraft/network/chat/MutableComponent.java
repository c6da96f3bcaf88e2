package net.minecraft.network.chat;

public record MutableComponent(String text) implements Component {}
