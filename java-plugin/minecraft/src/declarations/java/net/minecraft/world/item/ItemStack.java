package net.minecraft.world.item;

import net.minecraft.core.component.DataComponentType;

// Source: Paper 26.2, ItemStack.java.patch
public class ItemStack {
    // Source: Paper 26.2, ItemStack.java.patch
    public native <T> T set(DataComponentType<T> type, T value);
}
