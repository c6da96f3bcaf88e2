package com.mojang.brigadier.builder;

import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.suggestion.SuggestionProvider;

// Source: Brigadier 1.3, RequiredArgumentBuilder.java
public class RequiredArgumentBuilder<S, T> extends ArgumentBuilder<S, RequiredArgumentBuilder<S, T>> {
    // Source: Brigadier 1.3, RequiredArgumentBuilder.java
    public static native <S, T> RequiredArgumentBuilder<S, T> argument(String name, ArgumentType<T> type);

    // Source: Brigadier 1.3, RequiredArgumentBuilder.java
    public native RequiredArgumentBuilder<S, T> suggests(SuggestionProvider<S> provider);
}
