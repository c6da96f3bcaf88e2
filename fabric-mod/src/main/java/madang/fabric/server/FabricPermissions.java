package madang.fabric.server;

import net.fabricmc.fabric.api.permission.v1.PermissionContextOwner;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerPlayer;

/** Fabric's permission API, which Madang can go without. */
final class FabricPermissions {
    private FabricPermissions() {}

    /** A permission mod shows the identifier {@code madang:play} as {@code madang.play}. */
    static boolean check(ServerPlayer player, String node, boolean byDefault) {
        Identifier id = Identifier.parse(node.replaceFirst("\\.", ":"));
        return player instanceof PermissionContextOwner owner ? owner.checkPermission(id, byDefault) : byDefault;
    }
}
