package io.papermc.paper.command.brigadier;

import java.util.Collection;

public interface BasicCommand {
    void execute(CommandSourceStack source, String[] args);

    Collection<String> suggest(CommandSourceStack source, String[] args);
}
