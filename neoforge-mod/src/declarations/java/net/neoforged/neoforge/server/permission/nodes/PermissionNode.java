package net.neoforged.neoforge.server.permission.nodes;

import java.util.UUID;
import net.minecraft.server.level.ServerPlayer;
import org.jspecify.annotations.Nullable;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), PermissionNode.java
public final class PermissionNode<T> {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), PermissionNode.java
    public PermissionNode(
            String mod,
            String name,
            PermissionType<T> type,
            PermissionResolver<T> byDefault,
            PermissionDynamicContextKey<?>... keys) {}

    // Source: NeoForge 272ac27 (Minecraft 26.1.2), PermissionNode.java
    public interface PermissionResolver<T> {
        // Source: NeoForge 272ac27 (Minecraft 26.1.2), PermissionNode.java
        T resolve(@Nullable ServerPlayer player, UUID id, PermissionDynamicContext<?>... context);
    }
}
