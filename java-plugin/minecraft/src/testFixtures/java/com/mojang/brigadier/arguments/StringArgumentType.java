package com.mojang.brigadier.arguments;

public final class StringArgumentType implements ArgumentType<String> {
    public static StringArgumentType greedyString() {
        return new StringArgumentType();
    }
}
