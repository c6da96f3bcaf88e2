package net.minecraft.network.chat;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, Component.java.patch
public interface Component {
    // Source: Paper 26.2, DynamicBuiltinPacks.java
    static MutableComponent literal(String text) {
        return null;
    }
}
