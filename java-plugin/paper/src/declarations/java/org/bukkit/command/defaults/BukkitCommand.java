package org.bukkit.command.defaults;

import java.util.List;
import org.bukkit.command.Command;

public abstract class BukkitCommand extends Command {
    protected BukkitCommand(String name, String description, String usage, List<String> aliases) {
        super(name, description, usage, aliases);
    }
}
