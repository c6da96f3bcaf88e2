package net.minecraft.world.level.block.state;

// Source: Paper 26.1.2, 26.2, BlockState.java.patch
public class BlockState {
    // Source: Paper 26.1.2, 26.2, DispenseItemBehavior.java.patch
    public native boolean isAir();

    // Source: Paper 26.1.2, 26.2, PortalForcer.java.patch
    public native boolean isSolid();
}
