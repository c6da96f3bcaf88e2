package madang.fabric;

import java.util.Optional;
import madang.bridge.Declarations;
import madang.bridge.Library;
import net.fabricmc.api.ModInitializer;
import net.fabricmc.fabric.api.command.v2.CommandRegistrationCallback;
import net.fabricmc.fabric.api.entity.event.v1.ServerLivingEntityEvents;
import net.fabricmc.fabric.api.event.Event;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLifecycleEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.fabricmc.fabric.api.message.v1.ServerMessageEvents;
import net.fabricmc.fabric.api.networking.v1.ServerConfigurationConnectionEvents;
import net.fabricmc.fabric.api.networking.v1.ServerPlayConnectionEvents;
import net.fabricmc.fabric.api.networking.v1.ServerPlayNetworking;
import net.minecraft.resources.Identifier;

/**
 * The server half. Fabric's events cannot be unsubscribed, and single player runs one server after another, so this
 * subscribes once and passes each event to the server that is running, if any.
 */
public final class MadangMod implements ModInitializer {
    private static final Identifier EARLY = Identifier.parse("madang:early");

    private volatile Optional<FabricServer> running = Optional.empty();

    @Override
    public void onInitialize() {
        Library.load(FabricGame.dataFolder(), FabricGame::log).ifPresent(this::subscribe);
    }

    private void subscribe(Declarations declared) {
        ServerLifecycleEvents.SERVER_STARTED.register(server -> running = FabricServer.start(server));
        ServerLifecycleEvents.SERVER_STOPPING.register(_ -> {
            running.ifPresent(FabricServer::stop);
            running = Optional.empty();
        });
        ServerTickEvents.END_SERVER_TICK.register(_ -> running.ifPresent(FabricServer::tick));

        ServerConfigurationConnectionEvents.CONFIGURE.register(
                (connection, _) -> running.ifPresent(server -> server.admit(connection)));
        ServerPlayConnectionEvents.JOIN.register(
                (connection, _, _) -> running.ifPresent(server -> server.join(connection)));
        ServerPlayConnectionEvents.DISCONNECT.register(
                (connection, _) -> running.ifPresent(server -> server.quit(connection)));
        ServerLivingEntityEvents.ALLOW_DAMAGE.register((victim, source, _) -> {
            running.ifPresent(server -> server.struck(victim, source.getEntity()));
            return true;
        });
        ServerLivingEntityEvents.AFTER_DAMAGE.register(
                (victim, _, _, _, _) -> running.ifPresent(server -> server.damaged(victim)));

        // Ahead of other mods' listeners, none of which is called once a line is refused.
        ServerMessageEvents.ALLOW_CHAT_MESSAGE.addPhaseOrdering(EARLY, Event.DEFAULT_PHASE);
        ServerMessageEvents.ALLOW_CHAT_MESSAGE.register(
                EARLY,
                (message, sender, type) -> running.map(server -> server.chat(message, sender, type))
                        .orElse(true));

        // Commands are built before their server, so that a datapack's functions can use them.
        FabricCommands commands = new FabricCommands(declared.commands(), () -> running);
        CommandRegistrationCallback.EVENT.register((dispatcher, _, _) -> commands.register(dispatcher));

        for (String channel : declared.channels()) {
            ServerPlayNetworking.registerGlobalReceiver(
                    RawPayload.register(channel),
                    (payload, context) ->
                            running.ifPresent(server -> server.payload(context.player(), channel, payload.data())));
        }
    }
}
