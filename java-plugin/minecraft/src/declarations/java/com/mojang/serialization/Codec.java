package com.mojang.serialization;

// Source: DataFixerUpper 9.1, Codec.java
public interface Codec<A> {
    // Source: DataFixerUpper 9.1, Decoder.java
    <T> DataResult<A> parse(DynamicOps<T> ops, T input);
}
