package net.minecraft.world.item;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ServerPlayer.java.patch
public class Items {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ServerPlayer.java.patch
    public static Item FILLED_MAP;
}
