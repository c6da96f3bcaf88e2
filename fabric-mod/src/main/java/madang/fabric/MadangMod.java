package madang.fabric;

import java.util.Map;
import madang.bridge.Feature;
import madang.fabric.server.FabricOperatorNotice;
import madang.fabric.server.FabricServerEvents;
import madang.minecraft.Launch;
import net.fabricmc.api.EnvType;
import net.fabricmc.api.ModInitializer;
import net.fabricmc.loader.api.FabricLoader;

/** The entry point on every game. Whatever it threw would end the launch, so it only makes calls that cannot. */
public final class MadangMod implements ModInitializer {
    private static final Map<String, Feature> FEATURES = Map.of(
            "madang.fabric.server.", Feature.GAMES,
            "madang.fabric.server.FabricPermissions", Feature.PERMISSIONS,
            "madang.fabric.client.", Feature.VIDEO);

    @Override
    public void onInitialize() {
        Launch launch = Launch.begin(
                "Fabric",
                FEATURES,
                () -> FabricLoader.getInstance().getEnvironmentType() == EnvType.CLIENT,
                () -> FabricLoader.getInstance().getConfigDir());
        Launch.tryNotice(() -> FabricOperatorNotice.subscribe(launch));
        launch.check().attempt(Feature.GAMES, () -> FabricServerEvents.subscribe(launch));
    }
}
