package madang.paper;

import java.util.List;
import java.util.Set;
import madang.bridge.Bridge;
import madang.bridge.Host;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.event.Listener;
import org.bukkit.plugin.java.JavaPlugin;

/** Starts Madang with the server, and connects the two. */
public class MadangPlugin extends JavaPlugin {
    private Runnable stop = () -> {};

    @Override
    public void onEnable() {
        Server server = getServer();
        Host host = new Host(
                server.getName() + " " + server.getMinecraftVersion(),
                getDataFolder().toPath(),
                Set.of(
                        Host.Ability.CUSTOM_CLICKS,
                        Host.Ability.SCREENS,
                        Host.Ability.FILTERS_CHAT,
                        Host.Ability.READS_BLOCKS,
                        Host.Ability.TURNS_PLAYERS));
        PaperMaps maps = new PaperMaps(server);
        Bridge.start(host, new PaperPlatform(this, server, getLogger(), maps))
                .ifPresentOrElse(
                        bridge -> connect(bridge, maps),
                        () -> server.getPluginManager().disablePlugin(this));
    }

    /** Paper itself drops a disabled plugin's listeners, channels and tasks. */
    @Override
    public void onDisable() {
        stop.run();
        stop = () -> {};
    }

    private void connect(Bridge<Player> bridge, PaperMaps maps) {
        Server server = getServer();
        PaperPermissions permissions = new PaperPermissions(server.getPluginManager());
        PaperCommands commands = new PaperCommands(this, bridge);
        stop = () -> {
            bridge.close();
            maps.close();
            commands.unregister();
            permissions.unregister();
        };
        bridge.listening(server.getIp());
        maps.open();
        bridge.declarations().permissions().forEach(permissions::register);
        commands.register();

        PaperEvents events = new PaperEvents(server, bridge);
        PaperChat chat = new PaperChat(bridge);
        for (Listener listener :
                List.of(events, new PaperClicks(server, bridge), new PaperScreenGuard(), chat, chat.new Legacy())) {
            server.getPluginManager().registerEvents(listener, this);
        }
        for (String channel : bridge.declarations().channels()) {
            server.getMessenger().registerIncomingPluginChannel(this, channel, events);
            server.getMessenger().registerOutgoingPluginChannel(this, channel);
        }
        server.getOnlinePlayers().forEach(events::join);

        server.getScheduler().runTaskTimer(this, bridge::tick, 1, 1);
    }
}
