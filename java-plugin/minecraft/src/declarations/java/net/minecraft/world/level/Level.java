package net.minecraft.world.level;

import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, Level.java.patch
public abstract class Level {

    // Source: Paper 26.1.2, 26.2, ServerGamePacketListenerImpl.java.patch
    public native boolean hasChunkAt(BlockPos pos);

    // Source: Paper 26.1.2, 26.2, BlockGetter.java.patch
    public native BlockState getBlockState(BlockPos pos);

    // Source: Paper 26.1.2, 26.2, AreaEffectCloud.java.patch
    public native <T extends Entity> List<T> getEntitiesOfClass(Class<T> type, AABB within);
}
