package org.bukkit;

import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.bukkit.command.CommandMap;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.entity.Player;
import org.bukkit.map.MapView;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.messaging.Messenger;
import org.bukkit.scheduler.BukkitScheduler;
import org.bukkit.scoreboard.ScoreboardManager;
import org.jspecify.annotations.Nullable;

public interface Server {
    String getName();

    String getMinecraftVersion();

    String getIp();

    Collection<? extends Player> getOnlinePlayers();

    OfflinePlayer getOfflinePlayer(UUID id);

    ConsoleCommandSender getConsoleSender();

    CommandMap getCommandMap();

    boolean dispatchCommand(CommandSender sender, String line);

    Messenger getMessenger();

    PluginManager getPluginManager();

    BukkitScheduler getScheduler();

    ScoreboardManager getScoreboardManager();

    List<World> getWorlds();

    @Nullable
    MapView getMap(int id);

    MapView createMap(World world);

    int getCurrentTick();
}
