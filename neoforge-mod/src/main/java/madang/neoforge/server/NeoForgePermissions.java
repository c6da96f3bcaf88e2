package madang.neoforge.server;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import madang.bridge.Declarations;
import madang.bridge.Feature;
import madang.minecraft.Launch;
import madang.minecraft.server.ServerHalf;
import net.minecraft.server.level.ServerPlayer;
import net.neoforged.neoforge.common.NeoForge;
import net.neoforged.neoforge.server.permission.PermissionAPI;
import net.neoforged.neoforge.server.permission.events.PermissionGatherEvent;
import net.neoforged.neoforge.server.permission.nodes.PermissionNode;
import net.neoforged.neoforge.server.permission.nodes.PermissionTypes;

/** NeoForge's permission API, which must be given every node at each server's start. */
final class NeoForgePermissions {
    private static final Map<String, PermissionNode<Boolean>> NODES = new ConcurrentHashMap<>();

    private NeoForgePermissions() {}

    static void subscribe(Launch launch, ServerHalf half) {
        NeoForge.EVENT_BUS.addListener(
                PermissionGatherEvent.Nodes.class,
                event -> launch.check().attempt(Feature.PERMISSIONS, () -> addNodes(launch, half, event)));
    }

    static boolean check(ServerPlayer player, String name, boolean byDefault) {
        PermissionNode<Boolean> node = NODES.get(name);
        return node == null ? byDefault : PermissionAPI.getPermission(player, node);
    }

    private static void addNodes(Launch launch, ServerHalf half, PermissionGatherEvent.Nodes event) {
        for (Declarations.Permission permission : launch.declared().permissions()) {
            String[] parts = permission.name().split("\\.", 2);
            PermissionNode<Boolean> node = new PermissionNode<>(
                    parts[0],
                    parts[1],
                    PermissionTypes.BOOLEAN,
                    (player, _, _) -> half.holdsByDefault(player, permission));
            event.addNodes(node);
            NODES.put(permission.name(), node);
        }
    }
}
