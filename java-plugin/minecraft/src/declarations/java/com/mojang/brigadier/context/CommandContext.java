package com.mojang.brigadier.context;

// Source: Brigadier 1.3, CommandContext.java
public class CommandContext<S> {
    // Source: Brigadier 1.3, CommandContext.java
    public native S getSource();

    // Source: Brigadier 1.3, CommandContext.java
    public native <V> V getArgument(String name, Class<V> type);
}
