package com.mojang.brigadier.builder;

import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.suggestion.SuggestionProvider;

public final class RequiredArgumentBuilder<S, T> extends ArgumentBuilder<S, RequiredArgumentBuilder<S, T>> {
    public static <S, T> RequiredArgumentBuilder<S, T> argument(String name, ArgumentType<T> type) {
        RequiredArgumentBuilder<S, T> builder = new RequiredArgumentBuilder<>();
        builder.name = name;
        return builder;
    }

    public RequiredArgumentBuilder<S, T> suggests(SuggestionProvider<S> provider) {
        suggestions = provider;
        return this;
    }
}
