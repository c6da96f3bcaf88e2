package madang.neoforge.server;

import madang.bridge.Feature;
import madang.minecraft.Launch;
import madang.minecraft.server.ServerHalf;
import madang.neoforge.NeoForgeChannels;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.ServerConfigurationPacketListenerImpl;
import net.neoforged.bus.api.EventPriority;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.neoforge.common.NeoForge;
import net.neoforged.neoforge.event.RegisterCommandsEvent;
import net.neoforged.neoforge.event.ServerChatEvent;
import net.neoforged.neoforge.event.entity.living.LivingDamageEvent;
import net.neoforged.neoforge.event.entity.living.LivingIncomingDamageEvent;
import net.neoforged.neoforge.event.entity.player.PlayerEvent;
import net.neoforged.neoforge.event.server.ServerStartedEvent;
import net.neoforged.neoforge.event.server.ServerStoppingEvent;
import net.neoforged.neoforge.event.tick.ServerTickEvent;
import net.neoforged.neoforge.network.event.RegisterConfigurationTasksEvent;

/** Passes NeoForge's events to the server half. */
public final class NeoForgeServerEvents {
    private NeoForgeServerEvents() {}

    public static void subscribe(Launch launch, IEventBus modBus) {
        ServerHalf half = new ServerHalf(launch, new NeoForgeServerLoader());
        IEventBus game = NeoForge.EVENT_BUS;
        NeoForgeChannels.receiveOnServer(half::payload);
        launch.check().attempt(Feature.PERMISSIONS, () -> NeoForgePermissions.subscribe(launch, half));

        game.addListener(RegisterCommandsEvent.class, event -> half.registerCommands(event.getDispatcher()));
        game.addListener(ServerStartedEvent.class, event -> half.started(event.getServer()));
        game.addListener(ServerStoppingEvent.class, _ -> half.stopping());
        game.addListener(ServerTickEvent.Post.class, _ -> half.tick());

        modBus.addListener(RegisterConfigurationTasksEvent.class, event -> {
            if (event.getListener() instanceof ServerConfigurationPacketListenerImpl connection) {
                half.admit(connection);
            }
        });
        game.addListener(PlayerEvent.PlayerLoggedInEvent.class, event -> {
            if (event.getEntity() instanceof ServerPlayer player) {
                half.join(player.connection);
            }
        });
        game.addListener(PlayerEvent.PlayerLoggedOutEvent.class, event -> {
            if (event.getEntity() instanceof ServerPlayer player) {
                half.quit(player.connection);
            }
        });
        game.addListener(LivingIncomingDamageEvent.class, event -> half.struck(event.getEntity(), event.getSource()));
        game.addListener(LivingDamageEvent.Post.class, event -> half.damaged(event.getEntity()));

        // Ahead of other mods' listeners, which are not called once a line is cancelled.
        game.addListener(EventPriority.HIGHEST, ServerChatEvent.class, event -> {
            if (!half.chat(event.getPlayer(), event.getRawText())) {
                event.setCanceled(true);
            }
        });
    }
}
