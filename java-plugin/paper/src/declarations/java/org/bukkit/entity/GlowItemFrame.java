package org.bukkit.entity;

import org.bukkit.block.BlockFace;
import org.bukkit.inventory.ItemStack;

public interface GlowItemFrame extends Entity {
    void setFixed(boolean fixed);

    boolean setFacingDirection(BlockFace face, boolean force);

    void setItem(ItemStack item, boolean playSound);
}
