package org.bukkit;

import java.util.Collection;
import java.util.UUID;
import org.bukkit.command.CommandMap;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.entity.Player;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.messaging.Messenger;
import org.bukkit.scheduler.BukkitScheduler;
import org.bukkit.scoreboard.ScoreboardManager;

public interface Server {
    String getName();

    String getMinecraftVersion();

    Collection<? extends Player> getOnlinePlayers();

    OfflinePlayer getOfflinePlayer(UUID id);

    ConsoleCommandSender getConsoleSender();

    CommandMap getCommandMap();

    Messenger getMessenger();

    PluginManager getPluginManager();

    BukkitScheduler getScheduler();

    ScoreboardManager getScoreboardManager();
}
