package net.minecraft.world.item;

// Source: Paper 26.2, CraftBlock.java
public class Item {
    // Source: Paper 26.2, CraftBlock.java
    public native ItemStack getDefaultInstance();
}
