package net.minecraft.core.component;

// Source: Paper 26.2, ItemStack.java.patch
public interface DataComponentType<T> {}
