package org.bukkit.command;

import java.util.Map;
import org.jspecify.annotations.Nullable;

public interface CommandMap {
    boolean register(String fallbackPrefix, Command command);

    @Nullable
    Command getCommand(String label);

    Map<String, Command> getKnownCommands();
}
