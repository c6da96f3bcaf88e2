package org.bukkit.command;

import java.util.Map;

public interface CommandMap {
    Map<String, Command> getKnownCommands();
}
