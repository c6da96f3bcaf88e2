package com.mojang.brigadier.tree;

// Source: Brigadier 1.3, CommandNode.java
public abstract class CommandNode<S> {}
