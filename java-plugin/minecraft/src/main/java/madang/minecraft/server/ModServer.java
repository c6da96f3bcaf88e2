package madang.minecraft.server;

import io.netty.channel.Channel;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import madang.bridge.Bridge;
import madang.bridge.Delivery;
import madang.bridge.Feature;
import madang.bridge.Host;
import madang.bridge.LogLevel;
import madang.bridge.StartupCheck;
import madang.minecraft.Launch;
import madang.minecraft.ModLog;
import madang.minecraft.ModText;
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
final class ModServer {
    private final StartupCheck check;
    private final MinecraftServer server;
    private final Bridge<ModPlayer> bridge;
    private final PausedTicks pausedTicks;
    private final Map<UUID, ModPlayer> players = new ConcurrentHashMap<>();
    private @Nullable String address;
    private boolean ticking;

    private ModServer(StartupCheck check, MinecraftServer server, Bridge<ModPlayer> bridge) {
        this.check = check;
        this.server = server;
        this.bridge = bridge;
        pausedTicks = new PausedTicks(server::execute, this::tickIfEmpty);
    }

    static Optional<ModServer> start(Launch launch, ServerLoader loader, MinecraftServer server) {
        // Fabric API has no event for custom clicks, so a mod's buttons run their commands.
        Set<Host.Ability> abilities = EnumSet.of(Host.Ability.READS_BLOCKS, Host.Ability.TURNS_PLAYERS);
        if (launch.check().works(Feature.SCREENS)) {
            abilities.addAll(List.of(Host.Ability.SCREENS, Host.Ability.PARTIAL_MAPS));
        }
        if (loader.hasSignedChat()) {
            abilities.add(Host.Ability.FILTERS_CHAT);
        }
        Host host = new Host(launch.loader() + " " + server.getServerVersion(), launch.dataFolder(), abilities);
        Optional<ModServer> started = Bridge.start(host, new ModPlatform(launch, loader, server), launch.clock())
                .map(bridge -> new ModServer(launch.check(), server, bridge));
        if (started.isPresent()) {
            started.get().followAddress();
            started.get().pausedTicks.start();
        }
        return started;
    }

    void tick() {
        pausedTicks.gameTicked();
        // No loader has an event for a world being opened to LAN.
        if (!Objects.equals(address, addressOf(server))) {
            followAddress();
        }
        for (ModPlayer player : players.values()) {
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
        tickBridge();
    }

    void stop() {
        pausedTicks.stop();
        bridge.close();
    }

    void admit(ServerConfigurationPacketListenerImpl connection) {
        NameAndId who =
                new NameAndId(connection.getOwner().id(), connection.getOwner().name());
        boolean operator =
                server.isSingleplayerOwner(who) || server.getPlayerList().isOp(who);
        bridge.refusal(who.id(), who.name(), operator).map(ModText::parse).ifPresent(connection::disconnect);
    }

    void join(ServerGamePacketListenerImpl connection) {
        ModPlayer player = new ModPlayer(connection);
        players.put(player.id(), player);
        String host = watch(player);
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
    boolean signedChat(PlayerChatMessage message, ServerPlayer sender, ChatType.Bound type) {
        Delivery delivery = find(sender)
                .map(player -> bridge.route(player, message.signedContent()))
                .orElse(Delivery.OPEN);
        if (!delivery.hiddenFrom().isEmpty()) {
            ModChat.broadcast(server, message, sender, type, delivery.hiddenFrom());
        }
        return delivery.equals(Delivery.OPEN);
    }

    /** The same, where a line can only reach everyone or nobody. */
    boolean chat(ServerPlayer sender, String text) {
        return find(sender).map(player -> !bridge.chat(player, text)).orElse(true);
    }

    boolean isOperator(ServerPlayer player) {
        return ModPlatform.isOperator(server, player);
    }

    void payload(Entity sender, String channel, byte[] data) {
        find(sender).ifPresent(player -> bridge.payload(player, channel, data));
    }

    void command(CommandSourceStack source, String line) {
        Optional<ModPlayer> player = find(source.getEntity());
        if (player.isPresent() || ranksAsConsole(source)) {
            bridge.command(player.orElse(null), line);
        }
    }

    List<String> complete(CommandSourceStack source, String line) {
        Optional<ModPlayer> player = find(source.getEntity());
        return player.isPresent() || ranksAsConsole(source) ? bridge.complete(player.orElse(null), line) : List.of();
    }

    private void followAddress() {
        address = addressOf(server);
        bridge.listening(address);
        check.attempt(Feature.TYPED_ADDRESS, () -> TypedAddress.watch(server));
    }

    /** With players on it, a server that does not tick is lagging, or is single player that is meant to be paused. */
    private void tickIfEmpty() {
        if (players.isEmpty()) {
            tickBridge();
        }
    }

    /** A reward's command may wait for something, and the server runs its other tasks meanwhile. */
    private void tickBridge() {
        if (ticking) {
            return;
        }
        ticking = true;
        try {
            bridge.tick();
        } finally {
            ticking = false;
        }
    }

    /** Starts watching their packets, and returns the host that they connected to. */
    private @Nullable String watch(ModPlayer player) {
        try {
            Channel channel = PlayerChannel.of(player.connection());
            if (check.works(Feature.CLICKS)) {
                ModPackets.watch(channel, bridge, player);
            }
            String typed = check.works(Feature.TYPED_ADDRESS) ? TypedAddress.of(channel) : null;
            return typed == null ? PlayerChannel.localAddress(channel) : typed;
        } catch (ReflectiveOperationException | RuntimeException e) {
            ModLog.log(LogLevel.WARN, "A player's clicks cannot be heard, so they must type their moves: " + e);
            return null;
        }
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

    private Optional<ModPlayer> find(@Nullable Entity entity) {
        return Optional.ofNullable(entity).map(found -> players.get(found.getUUID()));
    }
}
