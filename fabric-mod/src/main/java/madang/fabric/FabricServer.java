package madang.fabric;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import madang.bridge.Bridge;
import madang.bridge.Delivery;
import madang.bridge.Host;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.network.chat.ChatType;
import net.minecraft.network.chat.PlayerChatMessage;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.ServerConfigurationPacketListenerImpl;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.server.permissions.Permissions;
import net.minecraft.server.players.NameAndId;
import net.minecraft.world.entity.Entity;
import org.jspecify.annotations.Nullable;

/** Madang on one running server: a dedicated one, or one world of single player. */
final class FabricServer {
    private final MinecraftServer server;
    private final Bridge<FabricPlayer> bridge;
    private final Map<UUID, FabricPlayer> players = new ConcurrentHashMap<>();
    private @Nullable String address;

    private FabricServer(MinecraftServer server, Bridge<FabricPlayer> bridge) {
        this.server = server;
        this.bridge = bridge;
        address = addressOf(server);
        bridge.listening(address);
    }

    static Optional<FabricServer> start(MinecraftServer server) {
        // Fabric API has no event for custom clicks, so buttons run their commands.
        Host host = new Host(
                "Fabric " + server.getServerVersion(),
                FabricGame.dataFolder(),
                Set.of(
                        Host.Ability.SCREENS,
                        Host.Ability.PARTIAL_MAPS,
                        Host.Ability.FILTERS_CHAT,
                        Host.Ability.READS_BLOCKS,
                        Host.Ability.TURNS_PLAYERS));
        return Bridge.start(host, new FabricPlatform(server)).map(bridge -> new FabricServer(server, bridge));
    }

    void tick() {
        // Fabric API has no event for a world being opened to LAN.
        if (!Objects.equals(address, addressOf(server))) {
            address = addressOf(server);
            bridge.listening(address);
        }
        for (FabricPlayer player : players.values()) {
            if (player.pollJump()) {
                bridge.jumped(player);
            }
            if (player.pollPress()) {
                bridge.press(player);
            }
            if (player.pollLanguage()) {
                bridge.locale(player, player.language());
            }
        }
        bridge.tick();
    }

    void stop() {
        bridge.close();
    }

    void admit(ServerConfigurationPacketListenerImpl connection) {
        NameAndId who =
                new NameAndId(connection.getOwner().id(), connection.getOwner().name());
        boolean operator =
                server.isSingleplayerOwner(who) || server.getPlayerList().isOp(who);
        bridge.refusal(who.id(), who.name(), operator).map(FabricText::parse).ifPresent(connection::disconnect);
    }

    void join(ServerGamePacketListenerImpl connection) {
        FabricPlayer player = new FabricPlayer(connection);
        players.put(player.id(), player);
        String host = FabricPackets.watch(bridge, player);
        bridge.join(player, connection.player.nameAndId().name(), player.language(), host);
    }

    /** When an account logs in twice, its first connection may close after the second has joined. */
    void quit(ServerGamePacketListenerImpl connection) {
        find(connection.player)
                .filter(player -> player.connection().equals(connection) && players.remove(player.id(), player))
                .ifPresent(bridge::quit);
    }

    void damaged(Entity victim) {
        find(victim).ifPresent(bridge::hurt);
    }

    void struck(Entity victim, @Nullable Entity attacker) {
        if (attacker != null) {
            find(victim).ifPresent(bridge::fought);
            find(attacker).ifPresent(bridge::fought);
        }
    }

    /** Returns whether the game should go on to show the line to everyone. */
    boolean chat(PlayerChatMessage message, ServerPlayer sender, ChatType.Bound type) {
        Delivery delivery = find(sender)
                .map(player -> bridge.route(player, message.signedContent()))
                .orElse(Delivery.OPEN);
        if (!delivery.hiddenFrom().isEmpty()) {
            FabricChat.broadcast(server, message, sender, type, delivery.hiddenFrom());
        }
        return delivery.equals(Delivery.OPEN);
    }

    void payload(ServerPlayer sender, String channel, byte[] data) {
        find(sender).ifPresent(player -> bridge.payload(player, channel, data));
    }

    void command(CommandSourceStack source, String line) {
        Optional<FabricPlayer> player = find(source.getEntity());
        if (player.isPresent() || ranksAsConsole(source)) {
            bridge.command(player.orElse(null), line);
        }
    }

    List<String> complete(CommandSourceStack source, String line) {
        Optional<FabricPlayer> player = find(source.getEntity());
        return player.isPresent() || ranksAsConsole(source) ? bridge.complete(player.orElse(null), line) : List.of();
    }

    /** Where the game listens, as {@link Bridge#listening} takes it. */
    private static @Nullable String addressOf(MinecraftServer server) {
        if (server.isSingleplayer() && !server.isPublished()) {
            return null;
        }
        return Objects.requireNonNullElse(server.getLocalIp(), "");
    }

    /** The console may do anything, and a source that another mod made up must not borrow that. */
    private static boolean ranksAsConsole(CommandSourceStack source) {
        return source.permissions().hasPermission(Permissions.COMMANDS_GAMEMASTER);
    }

    private Optional<FabricPlayer> find(@Nullable Entity entity) {
        return Optional.ofNullable(entity).map(found -> players.get(found.getUUID()));
    }
}
