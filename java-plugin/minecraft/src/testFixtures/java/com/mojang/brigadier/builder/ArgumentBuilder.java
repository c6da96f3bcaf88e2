package com.mojang.brigadier.builder;

import com.mojang.brigadier.Command;
import com.mojang.brigadier.suggestion.SuggestionProvider;

@SuppressWarnings("unchecked")
public abstract class ArgumentBuilder<S, T extends ArgumentBuilder<S, T>> {
    public String name;
    public Command<S> command;
    public SuggestionProvider<S> suggestions;
    public ArgumentBuilder<S, ?> child;

    public T then(ArgumentBuilder<S, ?> argument) {
        child = argument;
        return (T) this;
    }

    public T executes(Command<S> command) {
        this.command = command;
        return (T) this;
    }
}
