package com.mojang.brigadier;

import com.mojang.brigadier.context.CommandContext;

// Source: Brigadier 1.3, Command.java
public interface Command<S> {
    // Source: Brigadier 1.3, Command.java
    int run(CommandContext<S> context);
}
