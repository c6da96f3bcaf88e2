package madang.fabric.server;

import madang.bridge.Feature;
import madang.fabric.FabricChannels;
import madang.minecraft.Launch;
import madang.minecraft.RawPayload;
import madang.minecraft.server.ServerHalf;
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

/** Passes Fabric's events to the server half. */
public final class FabricServerEvents {
    private FabricServerEvents() {}

    public static void subscribe(Launch launch) {
        ServerHalf half = new ServerHalf(launch, new FabricServerLoader());
        CommandRegistrationCallback.EVENT.register((dispatcher, _, _) -> half.registerCommands(dispatcher));
        ServerLifecycleEvents.SERVER_STARTED.register(server -> {
            launch.check().attempt(Feature.GAMES, () -> listenOnChannels(launch, half));
            half.started(server);
        });
        ServerLifecycleEvents.SERVER_STOPPING.register(_ -> half.stopping());
        ServerTickEvents.END_SERVER_TICK.register(_ -> half.tick());

        ServerConfigurationConnectionEvents.CONFIGURE.register((connection, _) -> half.admit(connection));
        ServerPlayConnectionEvents.JOIN.register((connection, _, _) -> half.join(connection));
        ServerPlayConnectionEvents.DISCONNECT.register((connection, _) -> half.quit(connection));
        ServerLivingEntityEvents.ALLOW_DAMAGE.register((victim, source, _) -> {
            half.struck(victim, source);
            return true;
        });
        ServerLivingEntityEvents.AFTER_DAMAGE.register((victim, _, _, _, _) -> half.damaged(victim));

        // Ahead of other mods' listeners, none of which is called once a line is refused.
        Identifier early = Identifier.parse("madang:early");
        ServerMessageEvents.ALLOW_CHAT_MESSAGE.addPhaseOrdering(early, Event.DEFAULT_PHASE);
        ServerMessageEvents.ALLOW_CHAT_MESSAGE.register(early, half::signedChat);
    }

    /** In a later world the receivers are there already, and Fabric keeps those. */
    private static void listenOnChannels(Launch launch, ServerHalf half) {
        for (String channel : launch.declared().channels()) {
            if (FabricChannels.claim(launch, channel)) {
                ServerPlayNetworking.registerGlobalReceiver(
                        RawPayload.typeOf(channel),
                        (payload, context) -> half.payload(context.player(), channel, payload.data()));
            }
        }
    }
}
