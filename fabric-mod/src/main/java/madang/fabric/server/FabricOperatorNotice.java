package madang.fabric.server;

import madang.minecraft.Launch;
import madang.minecraft.server.OperatorNotice;
import net.fabricmc.fabric.api.networking.v1.ServerPlayConnectionEvents;

/** Apart from the other events, so that it is subscribed when they cannot be. */
public final class FabricOperatorNotice {
    private FabricOperatorNotice() {}

    public static void subscribe(Launch launch) {
        ServerPlayConnectionEvents.JOIN.register(
                (connection, _, _) -> Launch.tryNotice(() -> OperatorNotice.tell(launch, connection.player)));
    }
}
