package com.mojang.brigadier;

import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.tree.CommandNode;
import com.mojang.brigadier.tree.LiteralCommandNode;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

// Source: Brigadier 1.3, CommandDispatcher.java
public class CommandDispatcher<S> {
    // Source: Brigadier 1.3, CommandDispatcher.java
    public native LiteralCommandNode<S> register(LiteralArgumentBuilder<S> command);

    // Source: Brigadier 1.3, CommandDispatcher.java
    public native @Nullable CommandNode<S> findNode(Collection<String> path);
}
