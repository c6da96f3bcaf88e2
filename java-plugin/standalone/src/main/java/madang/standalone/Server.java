package madang.standalone;

import java.net.BindException;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.Set;
import madang.bridge.Bridge;
import madang.bridge.Host;
import madang.standalone.scoreboard.Scoreboard;
import madang.standalone.scoreboard.ScoreboardCommand;
import net.kyori.adventure.text.Component;
import net.minestom.server.Auth;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Player;
import net.minestom.server.event.server.ServerListPingEvent;
import net.minestom.server.ping.Status;

/** Puts the parts together, and takes them apart in the right order. */
final class Server implements AutoCloseable {
    private final Options options;
    private final MinecraftServer minestom;
    private final Door door;
    private final AccessCommands accessCommands;
    private final Optional<Bridge<Player>> madang;

    Server(Options options) throws StartException {
        this.options = options;
        Admission admission = new Admission(options);
        minestom = MinecraftServer.init(options.auth());
        MinecraftServer.setBrandName("Madang");
        MinecraftServer.getExceptionManager().setExceptionHandler(Server::report);
        var events = MinecraftServer.getGlobalEventHandler();
        events.addListener(ServerListPingEvent.class, Server::introduce);

        Scoreboard scoreboard = new Scoreboard();
        Host host = new Host(
                "Minestom " + MinecraftServer.VERSION_NAME,
                options.dir(),
                Set.of(
                        Host.Ability.CUSTOM_CLICKS,
                        Host.Ability.SCREENS,
                        Host.Ability.PARTIAL_MAPS,
                        Host.Ability.FILTERS_CHAT,
                        Host.Ability.READS_BLOCKS,
                        Host.Ability.TURNS_PLAYERS),
                // The other two ways in are an open port and a proxy.
                options.auth() instanceof Auth.Offline);
        madang = Bridge.start(host, new MinestomPlatform(scoreboard));
        door = new Door(options, admission);
        accessCommands = new AccessCommands(admission, door);
        new LoginPackets(options.auth()).register();

        // Listeners run in this order: Madang judges only a login that the door has named and let through, so nobody
        // who is kept out gets a link code; and it hides a line before its relay.
        door.open(events);
        madang.ifPresentOrElse(
                bridge -> MinestomListeners.register(events, bridge, admission), Commands::registerOffNotice);
        Chat.relay(events);
        scoreboard.showToArrivals(events);
        Commands.registerBuiltIn(new ScoreboardCommand(scoreboard));
        accessCommands.register();
    }

    /** Starts ticking and letting players in, and returns the address as {@code HOST:PORT}. */
    String listen() throws StartException {
        InetSocketAddress address = options.address();
        try {
            minestom.start(address);
        } catch (RuntimeException e) {
            if (e.getCause() instanceof BindException cause) {
                throw new StartException("Cannot listen on port %d (%s). Choose another with --port."
                        .formatted(address.getPort(), cause.getMessage()));
            }
            throw e;
        }
        String host = address.getAddress().isAnyLocalAddress()
                ? "0.0.0.0"
                : address.getAddress().getHostAddress();
        return host + ":" + MinecraftServer.getServer().getPort();
    }

    @Override
    public void close() {
        madang.ifPresent(Bridge::close);
        door.seeEveryoneOut();
        MinecraftServer.stopCleanly();
        accessCommands.close();
    }

    private static void introduce(ServerListPingEvent event) {
        event.setStatus(Status.builder(event.getStatus())
                .description(Component.text("마당 · Madang"))
                .build());
    }

    private static void report(Throwable failure) {
        // `listen` explains this one in a line.
        if (!(failure instanceof BindException)) {
            Console.LOG.error("Minestom reported a failure", failure);
        }
    }
}
