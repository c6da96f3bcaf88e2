package madang.standalone;

import java.util.Locale;
import madang.bridge.Bridge;
import madang.bridge.Declarations;
import madang.bridge.Delivery;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.CommandSender;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.entity.EntityTeleportEvent;
import net.minestom.server.event.player.AsyncPlayerPreLoginEvent;
import net.minestom.server.event.player.PlayerChatEvent;
import net.minestom.server.event.player.PlayerCustomClickEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.event.player.PlayerPacketEvent;
import net.minestom.server.event.player.PlayerPluginMessageEvent;
import net.minestom.server.event.player.PlayerResourcePackStatusEvent;
import net.minestom.server.event.player.PlayerRespawnEvent;
import net.minestom.server.event.player.PlayerSettingsChangeEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.network.packet.client.play.ClientAnimationPacket;
import net.minestom.server.network.packet.client.play.ClientInteractEntityPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerBlockPlacementPacket;
import net.minestom.server.network.packet.client.play.ClientUseItemPacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.timer.ExecutionType;
import net.minestom.server.timer.TaskSchedule;
import org.jspecify.annotations.Nullable;

/** Tells the bridge what happens on Minestom. */
final class MinestomListeners {
    private final Bridge<Player> bridge;
    private final Admission admission;

    private MinestomListeners(Bridge<Player> bridge, Admission admission) {
        this.bridge = bridge;
        this.admission = admission;
    }

    static void register(EventNode<Event> events, Bridge<Player> bridge, Admission admission) {
        MinestomListeners listeners = new MinestomListeners(bridge, admission);
        events.addListener(AsyncPlayerPreLoginEvent.class, listeners::login);
        events.addListener(PlayerSpawnEvent.class, listeners::spawn);
        events.addListener(PlayerDisconnectEvent.class, listeners::disconnect);
        events.addListener(PlayerSettingsChangeEvent.class, e -> bridge.locale(e.getPlayer(), locale(e.getPlayer())));
        events.addListener(PlayerChatEvent.class, listeners::chat);
        events.addListener(
                PlayerCustomClickEvent.class,
                e -> bridge.click(e.getPlayer(), e.getKey().asString()));
        events.addListener(
                PlayerPluginMessageEvent.class, e -> bridge.payload(e.getPlayer(), e.getIdentifier(), e.getMessage()));
        events.addListener(PlayerRespawnEvent.class, e -> bridge.jumped(e.getPlayer()));
        events.addListener(EntityTeleportEvent.class, listeners::teleport);
        events.addListener(EntityAttackEvent.class, listeners::attack);
        events.addListener(PlayerPacketEvent.class, listeners::packet);
        events.addListener(
                PlayerResourcePackStatusEvent.class,
                e -> bridge.pack(e.getPlayer(), e.getPackUuid(), e.getStatus().name()));

        for (Declarations.Command command : bridge.declarations().commands()) {
            Commands.register(
                    command.name(),
                    _ -> true,
                    (sender, line) -> bridge.command(player(sender), line),
                    (sender, line) -> bridge.complete(player(sender), line));
        }
        // Packets are read during the tick, so at its end a head's latest move is in.
        MinecraftServer.getSchedulerManager()
                .scheduleTask(bridge::tick, TaskSchedule.nextTick(), TaskSchedule.nextTick(), ExecutionType.TICK_END);
    }

    private void login(AsyncPlayerPreLoginEvent event) {
        GameProfile profile = event.getGameProfile();
        if (event.getConnection().isOnline()) {
            bridge.refusal(profile.uuid(), profile.name(), admission.isOperator(profile))
                    .ifPresent(json -> event.getConnection().kick(MinestomPlatform.component(json)));
        }
    }

    private void spawn(PlayerSpawnEvent event) {
        Player player = event.getPlayer();
        bridge.join(
                player,
                player.getUsername(),
                locale(player),
                player.getPlayerConnection().getServerAddress());
        // A modded client sends only on channels that the server has named.
        player.sendPluginMessage(
                "minecraft:register", String.join("\0", bridge.declarations().channels()));
    }

    private void disconnect(PlayerDisconnectEvent event) {
        if (Door.hasEntered(event.getPlayer())) {
            bridge.quit(event.getPlayer());
        }
    }

    private void chat(PlayerChatEvent event) {
        Delivery delivery = bridge.route(event.getPlayer(), event.getRawMessage());
        event.setCancelled(delivery.hidden());
        event.getRecipients().removeIf(reader -> delivery.hiddenFrom().contains(reader.getUuid()));
    }

    private void teleport(EntityTeleportEvent event) {
        if (event.getEntity() instanceof Player player) {
            bridge.jumped(player);
        }
    }

    private void attack(EntityAttackEvent event) {
        if (event.getEntity() instanceof Player attacker) {
            bridge.fought(attacker);
        }
        if (event.getTarget() instanceof Player target) {
            bridge.fought(target);
        }
    }

    /** Minestom has no event for a click on an entity that it does not know. Every left click swings the arm. */
    private void packet(PlayerPacketEvent event) {
        switch (event.getPacket()) {
            case ClientAnimationPacket _,
                    ClientInteractEntityPacket _,
                    ClientUseItemPacket _,
                    ClientPlayerBlockPlacementPacket _ -> bridge.press(event.getPlayer());
            default -> {}
        }
    }

    private static String locale(Player player) {
        return player.getSettings().locale().toString().toLowerCase(Locale.ROOT);
    }

    private static @Nullable Player player(CommandSender sender) {
        return sender instanceof Player player ? player : null;
    }
}
