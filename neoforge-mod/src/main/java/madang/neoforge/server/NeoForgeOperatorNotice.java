package madang.neoforge.server;

import madang.minecraft.Launch;
import madang.minecraft.server.OperatorNotice;
import net.minecraft.server.level.ServerPlayer;
import net.neoforged.neoforge.common.NeoForge;
import net.neoforged.neoforge.event.entity.player.PlayerEvent;

/** Apart from the other events, so that it is subscribed when they cannot be. */
public final class NeoForgeOperatorNotice {
    private NeoForgeOperatorNotice() {}

    public static void subscribe(Launch launch) {
        NeoForge.EVENT_BUS.addListener(
                PlayerEvent.PlayerLoggedInEvent.class,
                event -> Launch.tryNotice(() -> OperatorNotice.tell(launch, (ServerPlayer) event.getEntity())));
    }
}
