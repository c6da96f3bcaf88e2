package madang.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import madang.bridge.LogText;
import madang.standalone.yard.Yard;
import net.kyori.adventure.text.Component;
import net.minestom.server.Auth;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.AsyncPlayerPreLoginEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerSocketConnection;

/** Who a connection is, and its way into the yard and out again. */
final class Door {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final Options options;
    private final Admission admission;
    private final Map<UUID, Player> admitted = new ConcurrentHashMap<>();
    private final Yard yard = new Yard();

    Door(Options options, Admission admission) {
        this.options = options;
        this.admission = admission;
    }

    void open(EventNode<Event> events) {
        if (options.auth() instanceof Auth.Offline) {
            events.addListener(AsyncPlayerPreLoginEvent.class, Door::identifyByName);
        } else {
            events.addListener(AsyncPlayerPreLoginEvent.class, Door::tidyName);
        }
        events.addListener(AsyncPlayerPreLoginEvent.class, this::check);
        events.addListener(AsyncPlayerConfigurationEvent.class, this::admit);
        events.addListener(
                PlayerDisconnectEvent.class,
                event -> admitted.remove(event.getPlayer().getUuid(), event.getPlayer()));
    }

    /** Whether the player got as far as the yard. Minestom also reports the leaving of those who did not. */
    static boolean hasEntered(Player player) {
        return player.getInstance() != null;
    }

    /** Those in the yard, and those on their way in. */
    List<Player> admitted() {
        return List.copyOf(admitted.values());
    }

    /** Brings everyone in line with lists that may have changed. */
    void enforceLists() {
        admitted().forEach(admission::enforce);
    }

    /** Tells everyone that the server is closing, and waits for that to be sent: stopping drops what is unsent. */
    void seeEveryoneOut() {
        List<Player> players = admitted();
        players.forEach(player -> player.kick(Component.translatable("multiplayer.disconnect.server_shutdown")));
        waitUntil(() -> players.stream().noneMatch(Door::isConnected));
    }

    /** Minestom would believe the id that the client claims. This is the one that vanilla gives without sign-in. */
    private static void identifyByName(AsyncPlayerPreLoginEvent event) {
        String name = event.getGameProfile().name();
        // A name such as `#server` would share a datapack's scores.
        if (!name.matches("\\w{1,16}")) {
            event.getConnection().kick(Component.translatable("multiplayer.disconnect.invalid_player_data"));
            return;
        }
        event.setGameProfile(new GameProfile(UUID.nameUUIDFromBytes(("OfflinePlayer:" + name).getBytes(UTF_8)), name));
    }

    /** A proxy can give a player any name, and names are written to the log. */
    private static void tidyName(AsyncPlayerPreLoginEvent event) {
        GameProfile given = event.getGameProfile();
        event.setGameProfile(new GameProfile(given.uuid(), LogText.oneLine(given.name()), given.properties()));
    }

    /** A login reads the files again, and an edit may concern others too. */
    private void check(AsyncPlayerPreLoginEvent event) {
        admission.check(event);
        MinecraftServer.getSchedulerManager().execute(this::enforceLists);
    }

    private void admit(AsyncPlayerConfigurationEvent event) {
        Player player = event.getPlayer();
        // As in vanilla, the newer login wins. The older must be gone first, or its leaving would undo this arrival.
        Player earlier = admitted.put(player.getUuid(), player);
        if (earlier != null) {
            earlier.kick(Component.translatable("multiplayer.disconnect.duplicate_login"));
            waitUntil(() -> !hasEntered(earlier) || earlier.isRemoved());
        }
        event.setSpawningInstance(yard.instance());
        player.setRespawnPoint(yard.nextPlace());
        player.setGameMode(GameMode.ADVENTURE);
        // A client sets the pace of its login, so it may have been banned since that was checked.
        admission.enforce(player);
    }

    private static boolean isConnected(Player player) {
        return player.getPlayerConnection() instanceof PlayerSocketConnection socket
                && socket.getChannel().isOpen();
    }

    private static void waitUntil(BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean() && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
    }
}
