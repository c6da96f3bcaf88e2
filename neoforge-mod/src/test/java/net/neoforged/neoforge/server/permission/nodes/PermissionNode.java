package net.neoforged.neoforge.server.permission.nodes;

import java.util.UUID;
import net.minecraft.server.level.ServerPlayer;

public final class PermissionNode<T> {
    public final String name;
    public final PermissionResolver<T> byDefault;

    public PermissionNode(
            String mod,
            String name,
            PermissionType<T> type,
            PermissionResolver<T> byDefault,
            PermissionDynamicContextKey<?>... keys) {
        this.name = mod + "." + name;
        this.byDefault = byDefault;
    }

    public interface PermissionResolver<T> {
        T resolve(ServerPlayer player, UUID id, PermissionDynamicContext<?>... context);
    }
}
