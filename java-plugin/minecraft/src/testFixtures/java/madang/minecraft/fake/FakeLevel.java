package madang.minecraft.fake;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;

/** A world of air and stone, all of it loaded. */
final class FakeLevel extends Level {
    final Set<BlockPos> stone = new HashSet<>();
    private final List<FakeConnection> online;

    FakeLevel(List<FakeConnection> online) {
        this.online = online;
    }

    @Override
    public boolean hasChunkAt(BlockPos pos) {
        return true;
    }

    @Override
    public BlockState getBlockState(BlockPos pos) {
        return new BlockState() {
            @Override
            public boolean isAir() {
                return !stone.contains(pos);
            }

            @Override
            public boolean isSolid() {
                return stone.contains(pos);
            }
        };
    }

    @Override
    public <T extends Entity> List<T> getEntitiesOfClass(Class<T> type, AABB within) {
        return online.stream().map(connection -> type.cast(connection.entity())).toList();
    }
}
