package com.mojang.serialization;

import com.google.gson.JsonElement;

// Source: DataFixerUpper 9.1, JsonOps.java
public class JsonOps implements DynamicOps<JsonElement> {
    // Source: DataFixerUpper 9.1, JsonOps.java
    public static JsonOps INSTANCE;
}
