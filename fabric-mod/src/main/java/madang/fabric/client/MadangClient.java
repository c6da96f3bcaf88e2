package madang.fabric.client;

import madang.bridge.Feature;
import madang.minecraft.Launch;
import madang.minecraft.client.PlayerNotice;
import net.fabricmc.api.ClientModInitializer;
import net.fabricmc.fabric.api.client.event.lifecycle.v1.ClientTickEvents;

/** The entry point on a player's own game. */
public final class MadangClient implements ClientModInitializer {
    @Override
    public void onInitializeClient() {
        Launch.current().ifPresent(launch -> {
            Launch.tryNotice(() -> Notice.subscribe(launch));
            launch.check().attempt(Feature.VIDEO, () -> FabricClientEvents.subscribe(launch));
        });
    }

    /** A class of its own, so that the entry point loads whatever the game lacks. */
    private static final class Notice {
        static void subscribe(Launch launch) {
            PlayerNotice notice = new PlayerNotice(launch);
            ClientTickEvents.END_CLIENT_TICK.register(_ -> notice.tick());
        }
    }
}
