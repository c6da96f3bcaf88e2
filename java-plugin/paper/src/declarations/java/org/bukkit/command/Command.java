package org.bukkit.command;

import java.util.List;

public abstract class Command {
    protected Command(String name, String description, String usage, List<String> aliases) {}

    public native String getName();

    public native String getDescription();

    public native boolean canBeOverriden();

    public abstract boolean execute(CommandSender sender, String label, String[] args);

    public native List<String> tabComplete(CommandSender sender, String label, String[] args);
}
