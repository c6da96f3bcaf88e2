package madang.paper;

import io.papermc.paper.command.brigadier.Commands;
import io.papermc.paper.plugin.lifecycle.event.types.LifecycleEvents;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import madang.bridge.Bridge;
import org.bukkit.Server;
import org.bukkit.command.Command;
import org.bukkit.command.PluginIdentifiableCommand;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * Registers Madang's labels after everyone else's, and keeps only those that nobody else wants, and {@code /madang}.
 *
 * <p>They go to Brigadier, which alone tells of {@code /execute as}. But Paper asks for those only when it starts or
 * reloads, so a Madang that is enabled in between uses Bukkit's command map.
 */
final class PaperCommands {
    private static final String MADANG = "madang";

    private final Plugin plugin;
    private final Server server;
    private final List<PaperCommand> commands;
    private boolean registered;

    PaperCommands(Plugin plugin, Bridge<Player> bridge) {
        this.plugin = plugin;
        server = plugin.getServer();
        commands = bridge.declarations().commands().stream()
                .map(declared -> new PaperCommand(plugin, bridge, declared))
                .toList();
    }

    void register() {
        try {
            plugin.getLifecycleManager()
                    .registerEventHandler(LifecycleEvents.COMMANDS
                            .newHandler(event -> registerWithBrigadier(event.registrar()))
                            .priority(Integer.MAX_VALUE));
        } catch (IllegalStateException enabledBefore) {
            // Paper takes a plugin's handlers only the first time that it is enabled.
        }
        server.getScheduler().runTask(plugin, () -> {
            if (!registered) {
                registerWithBukkit();
            }
        });
    }

    void unregister() {
        Map<String, Command> known = server.getCommandMap().getKnownCommands();
        for (PaperCommand command : commands) {
            for (String label : List.of(command.getName(), inNamespace(command))) {
                if (isOurs(known.get(label))) {
                    known.remove(label);
                }
            }
        }
        server.getOnlinePlayers().forEach(Player::updateCommands);
    }

    private void registerWithBrigadier(Commands registrar) {
        registerEach(command -> registrar.register(command.getName(), command.getDescription(), command));
    }

    private void registerWithBukkit() {
        Map<String, Command> known = server.getCommandMap().getKnownCommands();
        registerEach(command -> {
            known.put(command.getName(), command);
            known.put(inNamespace(command), command);
        });
        server.getOnlinePlayers().forEach(Player::updateCommands);
    }

    /** Brigadier gives no {@code /madang:yes} without taking {@code /yes} too, so a label's owner is put back. */
    private void registerEach(Consumer<PaperCommand> takeBothLabels) {
        Map<String, Command> known = server.getCommandMap().getKnownCommands();
        List<String> yielded = new ArrayList<>();
        for (PaperCommand command : commands) {
            String label = command.getName();
            Command owner = known.get(label);
            takeBothLabels.accept(command);
            if (owner != null && !isOurs(owner) && !label.equals(MADANG)) {
                known.put(label, owner);
                yielded.add(label);
            }
        }
        if (!registered && !yielded.isEmpty()) {
            plugin.getLogger()
                    .warning("Madang leaves /%s to other plugins. For its own, put madang first: /madang %s."
                            .formatted(String.join(", /", yielded), yielded.getFirst()));
        }
        registered = true;
    }

    private boolean isOurs(@Nullable Command command) {
        return command instanceof PluginIdentifiableCommand owned && plugin.equals(owned.getPlugin());
    }

    private static String inNamespace(Command command) {
        return MADANG + ":" + command.getName();
    }
}
