package madang.neoforge;

import java.util.Map;
import madang.bridge.Feature;
import madang.minecraft.Launch;
import madang.neoforge.server.NeoForgeOperatorNotice;
import madang.neoforge.server.NeoForgeServerEvents;
import net.neoforged.api.distmarker.Dist;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.common.Mod;
import net.neoforged.fml.loading.FMLPaths;

/** The entry point on every game. Whatever it threw would end the launch, so it only makes calls that cannot. */
@Mod("madang")
public final class MadangMod {
    private static final Map<String, Feature> FEATURES = Map.of(
            "madang.neoforge.server.", Feature.GAMES,
            "madang.neoforge.server.NeoForgePermissions", Feature.PERMISSIONS,
            "madang.neoforge.client.", Feature.VIDEO);

    public MadangMod(IEventBus modBus, Dist dist) {
        Launch launch = Launch.begin("NeoForge", FEATURES, () -> dist == Dist.CLIENT, () -> FMLPaths.CONFIGDIR.get());
        Launch.tryNotice(() -> NeoForgeOperatorNotice.subscribe(launch));
        launch.check().attempt(Feature.MADANG, () -> NeoForgeChannels.subscribe(launch, modBus));
        launch.check().attempt(Feature.GAMES, () -> NeoForgeServerEvents.subscribe(launch, modBus));
    }
}
