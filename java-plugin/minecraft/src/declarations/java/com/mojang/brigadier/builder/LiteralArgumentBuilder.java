package com.mojang.brigadier.builder;

// Source: Brigadier 1.3, LiteralArgumentBuilder.java
public class LiteralArgumentBuilder<S> extends ArgumentBuilder<S, LiteralArgumentBuilder<S>> {
    // Source: Brigadier 1.3, LiteralArgumentBuilder.java
    public static native <S> LiteralArgumentBuilder<S> literal(String name);
}
