package com.mojang.brigadier.tree;

// Source: Brigadier 1.3, LiteralCommandNode.java
public class LiteralCommandNode<S> extends CommandNode<S> {}
