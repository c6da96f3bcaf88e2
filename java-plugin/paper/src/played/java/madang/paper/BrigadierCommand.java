package madang.paper;

import io.papermc.paper.command.brigadier.BasicCommand;
import io.papermc.paper.command.brigadier.CommandSourceStack;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.PluginIdentifiableCommand;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

/** A command of Brigadier's as Paper shows it in the command map. */
public final class BrigadierCommand extends Command implements PluginIdentifiableCommand {
    private final Plugin plugin;
    private final BasicCommand basic;

    public BrigadierCommand(Plugin plugin, String label, BasicCommand basic) {
        super(label);
        this.plugin = plugin;
        this.basic = basic;
    }

    /** As {@code /execute as}. */
    void executeAs(CommandSender sender, Entity executor, String... args) {
        basic.execute(new Source(sender, executor), args);
    }

    @Override
    public boolean execute(CommandSender sender, String label, String[] args) {
        executeAs(sender, sender instanceof Entity entity ? entity : null, args);
        return true;
    }

    @Override
    public List<String> tabComplete(CommandSender sender, String label, String[] args) {
        boolean nothingTyped = args.length == 1 && args[0].isEmpty();
        return List.copyOf(basic.suggest(new Source(sender, null), nothingTyped ? new String[0] : args));
    }

    @Override
    public Plugin getPlugin() {
        return plugin;
    }

    @Override
    public boolean canBeOverriden() {
        return true;
    }

    private record Source(CommandSender getSender, Entity getExecutor) implements CommandSourceStack {
        @Override
        public Location getLocation() {
            return getExecutor.getLocation();
        }

        @Override
        public CommandSourceStack withLocation(Location location) {
            throw new UnsupportedOperationException();
        }

        @Override
        public CommandSourceStack withExecutor(Entity executor) {
            return new Source(getSender, executor);
        }
    }
}
