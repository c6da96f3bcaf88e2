package net.minecraft.core;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
public interface Holder<T> {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
    static <T> Holder<T> direct(T value) {
        return null;
    }
}
