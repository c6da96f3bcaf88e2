package com.mojang.brigadier.context;

import java.util.Map;

public record CommandContext<S>(S getSource, Map<String, Object> arguments) {
    public <V> V getArgument(String name, Class<V> type) {
        return type.cast(arguments.get(name));
    }
}
