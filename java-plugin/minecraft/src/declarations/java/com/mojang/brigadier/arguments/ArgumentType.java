package com.mojang.brigadier.arguments;

// Source: Brigadier 1.3, ArgumentType.java
public interface ArgumentType<T> {}
