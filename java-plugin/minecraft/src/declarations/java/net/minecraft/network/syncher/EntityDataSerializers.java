package net.minecraft.network.syncher;

import net.minecraft.world.item.ItemStack;

// Unconfirmed: plugins use it so, and the version of none that was read is known.
public class EntityDataSerializers {
    // Unconfirmed: plugins use it so, and the version of none that was read is known.
    public static EntityDataSerializer<Float> FLOAT;

    // Unconfirmed: plugins use it so, and the version of none that was read is known.
    public static EntityDataSerializer<ItemStack> ITEM_STACK;
}
