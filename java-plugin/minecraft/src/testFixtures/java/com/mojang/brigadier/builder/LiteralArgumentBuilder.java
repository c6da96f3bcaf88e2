package com.mojang.brigadier.builder;

public final class LiteralArgumentBuilder<S> extends ArgumentBuilder<S, LiteralArgumentBuilder<S>> {
    public static <S> LiteralArgumentBuilder<S> literal(String name) {
        LiteralArgumentBuilder<S> builder = new LiteralArgumentBuilder<>();
        builder.name = name;
        return builder;
    }
}
