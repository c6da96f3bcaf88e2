package madang.paper;

import io.papermc.paper.command.brigadier.BasicCommand;
import io.papermc.paper.command.brigadier.CommandSourceStack;
import java.util.ArrayList;
import java.util.List;
import madang.bridge.Bridge;
import madang.bridge.Declarations;
import org.bukkit.command.CommandSender;
import org.bukkit.command.PluginIdentifiableCommand;
import org.bukkit.command.defaults.BukkitCommand;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** One of Madang's labels, in both the forms that {@link PaperCommands} may register. */
final class PaperCommand extends BukkitCommand implements BasicCommand, PluginIdentifiableCommand {
    private final Plugin plugin;
    private final Bridge<Player> bridge;

    PaperCommand(Plugin plugin, Bridge<Player> bridge, Declarations.Command declared) {
        super(declared.name(), declared.description(), "/" + declared.name(), new ArrayList<>());
        this.plugin = plugin;
        this.bridge = bridge;
    }

    /** After {@code /execute as}, the executor is not the sender. */
    @Override
    public void execute(CommandSourceStack source, String[] args) {
        CommandSender sender = source.getSender();
        if (!(source.getExecutor() instanceof Player executor) || executor.equals(sender)) {
            execute(sender, getName(), args);
        } else if (ranksAsConsole(sender)) {
            execute(executor, getName(), args);
        }
    }

    /** The typed label may be {@code madang:ysc} or an owner's alias, so the declared one is sent. */
    @Override
    public boolean execute(CommandSender sender, String label, String[] args) {
        String line = args.length == 0 ? getName() : getName() + " " + String.join(" ", args);
        if (sender instanceof Player player) {
            bridge.command(player, line);
        } else if (ranksAsConsole(sender)) {
            bridge.command(null, line);
        }
        return true;
    }

    @Override
    public List<String> suggest(CommandSourceStack source, String[] args) {
        return tabComplete(source.getSender(), getName(), args);
    }

    @Override
    public List<String> tabComplete(CommandSender sender, String label, String[] args) {
        // Right after the label and its space, Brigadier gives no argument, and Bukkit an empty one.
        String line = getName() + " " + String.join(" ", args);
        // Paper hands the list on to listeners, which may change it.
        if (sender instanceof Player player) {
            return new ArrayList<>(bridge.complete(player, line));
        }
        return new ArrayList<>(ranksAsConsole(sender) ? bridge.complete(null, line) : List.of());
    }

    @Override
    public Plugin getPlugin() {
        return plugin;
    }

    /** Lets a plugin that is enabled later take the label, as it can take any of Brigadier's. */
    @Override
    public boolean canBeOverriden() {
        return true;
    }

    /** The console may do anything, as anyone. A lesser sender, or one that a plugin made up, must not borrow that. */
    private boolean ranksAsConsole(CommandSender sender) {
        return bridge.declarations().permissions().stream().allMatch(node -> sender.hasPermission(node.name()));
    }
}
