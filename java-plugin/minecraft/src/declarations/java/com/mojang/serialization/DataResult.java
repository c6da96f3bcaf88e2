package com.mojang.serialization;

// Source: DataFixerUpper 9.1, DataResult.java
public interface DataResult<R> {
    // Source: DataFixerUpper 9.1, DataResult.java
    R getOrThrow();
}
