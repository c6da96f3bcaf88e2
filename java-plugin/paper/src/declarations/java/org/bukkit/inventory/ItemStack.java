package org.bukkit.inventory;

import io.papermc.paper.datacomponent.DataComponentType;
import org.bukkit.Material;

public class ItemStack {
    public static native ItemStack of(Material type);

    public native <T> void setData(DataComponentType.Valued<T> type, T value);
}
