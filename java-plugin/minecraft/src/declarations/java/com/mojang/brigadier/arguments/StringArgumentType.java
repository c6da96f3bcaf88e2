package com.mojang.brigadier.arguments;

// Source: Brigadier 1.3, StringArgumentType.java
public class StringArgumentType implements ArgumentType<String> {
    // Source: Brigadier 1.3, StringArgumentType.java
    public static native StringArgumentType greedyString();
}
