package net.minecraft.resources;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, IdentifierSerializer.java
public final class Identifier {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
    public static native Identifier parse(String id);
}
