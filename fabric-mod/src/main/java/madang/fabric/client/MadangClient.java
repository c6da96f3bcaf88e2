package madang.fabric.client;

import java.util.Set;
import madang.bridge.ClientBridge;
import madang.bridge.Host;
import madang.bridge.Library;
import madang.bridge.LogLevel;
import madang.fabric.FabricGame;
import net.fabricmc.api.ClientModInitializer;
import net.fabricmc.fabric.api.client.event.lifecycle.v1.ClientTickEvents;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayConnectionEvents;

/** The client half. It works with any of the three servers. */
public final class MadangClient implements ClientModInitializer {
    @Override
    public void onInitializeClient() {
        Host host = new Host("Fabric client", FabricGame.dataFolder(), Set.of());
        // The main entry point has run already, and has logged why if the library does not load.
        Library.load(host.dataFolder(), (_, _) -> {})
                .flatMap(declared -> ClientBridge.start(host, new FabricClientPlatform(declared.channels())))
                .ifPresent(MadangClient::subscribe);
    }

    private static void subscribe(ClientBridge bridge) {
        ClientPlayConnectionEvents.JOIN.register((_, _, _) -> bridge.joined());
        ClientTickEvents.END_CLIENT_TICK.register(client -> {
            if (client.getConnection() != null) {
                bridge.tick();
            }
        });
        try {
            FabricVideo.subscribe(bridge);
        } catch (LinkageError e) {
            FabricGame.log(LogLevel.ERROR, "Madang's video does not work on this version of the game: " + e);
        }
    }
}
