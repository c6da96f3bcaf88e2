package com.mojang.serialization;

// Source: DataFixerUpper 9.1, DynamicOps.java
public interface DynamicOps<T> {}
