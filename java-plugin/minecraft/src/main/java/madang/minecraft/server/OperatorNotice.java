package madang.minecraft.server;

import java.util.HashSet;
import java.util.Set;
import madang.bridge.Feature;
import madang.minecraft.Launch;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.permissions.Permissions;

/** Tells an operator who joins what is off. It needs as little of the game as it can, and nothing of the library. */
public final class OperatorNotice {
    private OperatorNotice() {}

    public static void tell(Launch launch, ServerPlayer player) {
        Set<Feature> off = new HashSet<>(launch.check().off());
        if (launch.serverFailed()) {
            off.add(Feature.GAMES);
        }
        if (launch.isClient()) {
            // The client half says these itself.
            off.removeAll(Set.of(Feature.MADANG, Feature.VIDEO));
        }
        // A world's owner is no operator while cheats are off.
        if (!off.isEmpty() && (launch.isClient() || mayBeOperator(player))) {
            for (String line : Feature.notice(off)) {
                player.sendSystemMessage(Component.literal(line));
            }
        }
    }

    private static boolean mayBeOperator(ServerPlayer player) {
        try {
            return player.permissions().hasPermission(Permissions.COMMANDS_GAMEMASTER);
        } catch (LinkageError e) {
            return true;
        }
    }
}
