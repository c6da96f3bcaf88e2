package madang.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import madang.bridge.Bridge;
import madang.bridge.Declarations;
import org.bukkit.Server;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.defaults.BukkitCommand;
import org.bukkit.entity.Player;

/**
 * Madang's labels in Paper's command map. Brigadier registration would take a label such as {@code /yes} away from the
 * plugin that has it, and only works while the server starts.
 */
final class PaperCommands {
    private static final String NAMESPACE = "madang";

    private final Server server;
    private final Bridge<Player> bridge;
    private final List<Command> commands = new ArrayList<>();

    PaperCommands(Server server, Bridge<Player> bridge) {
        this.server = server;
        this.bridge = bridge;
    }

    void register() {
        for (Declarations.Command declared : bridge.declarations().commands()) {
            Command command = new Forwarded(declared);
            server.getCommandMap().register(NAMESPACE, command);
            commands.add(command);
        }
        server.getOnlinePlayers().forEach(Player::updateCommands);
    }

    void reportTakenLabels(Logger logger) {
        for (Command command : commands) {
            if (!command.equals(server.getCommandMap().getCommand(command.getName()))) {
                logger.warning("Another plugin owns /%1$s. Madang's is /%2$s:%1$s; commands.yml can give it an alias."
                        .formatted(command.getName(), NAMESPACE));
            }
        }
    }

    void unregister() {
        Map<String, Command> known = server.getCommandMap().getKnownCommands();
        for (Command command : commands) {
            known.remove(command.getName(), command);
            known.remove(NAMESPACE + ":" + command.getName(), command);
        }
        server.getOnlinePlayers().forEach(Player::updateCommands);
    }

    /** As a {@link BukkitCommand} it also yields to another plugin's alias. */
    private final class Forwarded extends BukkitCommand {
        Forwarded(Declarations.Command declared) {
            super(declared.name(), declared.description(), "/" + declared.name(), new ArrayList<>());
        }

        @Override
        public boolean execute(CommandSender sender, String label, String[] args) {
            if (sender instanceof Player player) {
                bridge.command(player, line(args));
            } else if (ranksAsConsole(sender)) {
                bridge.command(null, line(args));
            }
            return true;
        }

        @Override
        public List<String> tabComplete(CommandSender sender, String label, String[] args) {
            // Paper hands the list on to listeners, which may change it.
            if (sender instanceof Player player) {
                return new ArrayList<>(bridge.complete(player, line(args)));
            }
            return new ArrayList<>(ranksAsConsole(sender) ? bridge.complete(null, line(args)) : List.of());
        }

        /** The typed label may be {@code madang:ysc} or an owner's alias, so the declared one is sent. */
        private String line(String[] args) {
            return args.length == 0 ? getName() : getName() + " " + String.join(" ", args);
        }

        /** The console may do anything, and a sender that another plugin made up must not borrow that. */
        private boolean ranksAsConsole(CommandSender sender) {
            return bridge.declarations().permissions().stream().allMatch(node -> sender.hasPermission(node.name()));
        }
    }
}
