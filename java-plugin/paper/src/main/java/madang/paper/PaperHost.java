package madang.paper;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Set;
import madang.bridge.Bridge;
import madang.bridge.Feature;
import madang.bridge.Host;
import madang.bridge.StartupCheck;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;

/** Starts the bridge, and connects it to the server. */
final class PaperHost {
    private final Plugin plugin;
    private final Server server;
    private final StartupCheck check;
    /** What undoes each step of the start that was reached. */
    private final Deque<Runnable> cleanUps = new ArrayDeque<>();

    PaperHost(Plugin plugin, StartupCheck check) {
        this.plugin = plugin;
        server = plugin.getServer();
        this.check = check;
    }

    void start(Path dataFolder) {
        Set<Host.Ability> abilities = EnumSet.of(
                Host.Ability.CUSTOM_CLICKS,
                Host.Ability.FILTERS_CHAT,
                Host.Ability.READS_BLOCKS,
                Host.Ability.TURNS_PLAYERS);
        PaperMaps maps = new PaperMaps(server);
        check.attempt(Feature.SCREENS, () -> {
            maps.open();
            cleanUps.add(maps::close);
            listen(new PaperScreenGuard());
            abilities.add(Host.Ability.SCREENS);
        });
        Host host = new Host(server.getName() + " " + server.getMinecraftVersion(), dataFolder, abilities);
        Bridge.start(host, new PaperPlatform(plugin, server, plugin.getLogger(), maps))
                .ifPresentOrElse(this::connect, () -> check.turnOff(Feature.MADANG));
    }

    void stop() {
        while (!cleanUps.isEmpty()) {
            cleanUps.remove().run();
        }
    }

    private void connect(Bridge<Player> bridge) {
        // First, since its last effects still use the maps.
        cleanUps.addFirst(bridge::close);
        bridge.listening(server.getIp());

        PaperPermissions permissions = new PaperPermissions(server.getPluginManager());
        cleanUps.add(permissions::unregister);
        bridge.declarations().permissions().forEach(permissions::register);

        PaperEvents events = new PaperEvents(server, bridge);
        PaperChat chat = new PaperChat(bridge);
        listen(events);
        listen(chat);
        listen(chat.new Legacy());
        check.attempt(Feature.CLICKS, () -> listen(new PaperClicks(server, bridge)));
        for (String channel : bridge.declarations().channels()) {
            server.getMessenger().registerIncomingPluginChannel(plugin, channel, events);
            server.getMessenger().registerOutgoingPluginChannel(plugin, channel);
        }
        server.getOnlinePlayers().forEach(events::join);

        PaperCommands commands = new PaperCommands(plugin, bridge);
        cleanUps.add(commands::unregister);
        commands.register();
        server.getScheduler().runTaskTimer(plugin, bridge::tick, 1, 1);
    }

    private void listen(Listener listener) {
        server.getPluginManager().registerEvents(listener, plugin);
    }
}
