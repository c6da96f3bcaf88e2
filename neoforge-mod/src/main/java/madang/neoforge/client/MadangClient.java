package madang.neoforge.client;

import madang.bridge.Feature;
import madang.minecraft.Launch;
import madang.minecraft.client.PlayerNotice;
import net.neoforged.api.distmarker.Dist;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.common.Mod;
import net.neoforged.neoforge.client.event.ClientTickEvent;
import net.neoforged.neoforge.common.NeoForge;

/** The entry point on a player's own game. */
@Mod(value = "madang", dist = Dist.CLIENT)
public final class MadangClient {
    public MadangClient(IEventBus modBus) {
        Launch.current().ifPresent(launch -> {
            Launch.tryNotice(() -> Notice.subscribe(launch));
            launch.check().attempt(Feature.VIDEO, () -> NeoForgeClientEvents.subscribe(launch, modBus));
        });
    }

    /** A class of its own, so that the entry point loads whatever the game lacks. */
    private static final class Notice {
        static void subscribe(Launch launch) {
            PlayerNotice notice = new PlayerNotice(launch);
            NeoForge.EVENT_BUS.addListener(ClientTickEvent.Post.class, _ -> notice.tick());
        }
    }
}
