package com.mojang.brigadier.builder;

import com.mojang.brigadier.Command;

// Source: Brigadier 1.3, ArgumentBuilder.java
public abstract class ArgumentBuilder<S, T extends ArgumentBuilder<S, T>> {
    // Source: Brigadier 1.3, ArgumentBuilder.java
    public native T then(ArgumentBuilder<S, ?> argument);

    // Source: Brigadier 1.3, ArgumentBuilder.java
    public native T executes(Command<S> command);
}
