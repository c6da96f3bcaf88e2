package net.neoforged.neoforge.server.permission;

import java.util.HashSet;
import java.util.Set;
import madang.minecraft.fake.FakeConnection;
import net.minecraft.server.level.ServerPlayer;
import net.neoforged.neoforge.server.permission.nodes.PermissionDynamicContext;
import net.neoforged.neoforge.server.permission.nodes.PermissionNode;

public final class PermissionAPI {
    public static final Set<PermissionNode<?>> GATHERED = new HashSet<>();

    @SuppressWarnings("unchecked")
    public static <T> T getPermission(
            ServerPlayer player, PermissionNode<T> node, PermissionDynamicContext<?>... context) {
        if (!GATHERED.contains(node)) {
            throw new IllegalArgumentException(node.name + " was not added at this server's start");
        }
        Boolean granted = ((FakeConnection) player.connection).grants.get(node.name);
        return granted == null ? node.byDefault.resolve(player, player.getUUID()) : (T) granted;
    }
}
