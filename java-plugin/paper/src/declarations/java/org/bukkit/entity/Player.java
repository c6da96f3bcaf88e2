package org.bukkit.entity;

import java.net.InetSocketAddress;
import java.util.Locale;
import org.bukkit.GameMode;
import org.bukkit.map.MapView;
import org.bukkit.plugin.Plugin;
import org.bukkit.scoreboard.Scoreboard;
import org.jspecify.annotations.Nullable;

public interface Player extends Entity {
    boolean isOp();

    double getEyeHeight();

    boolean isSprinting();

    Locale locale();

    void sendPluginMessage(Plugin source, String channel, byte[] message);

    void updateCommands();

    @Nullable
    InetSocketAddress getVirtualHost();

    void showEntity(Plugin plugin, Entity entity);

    void sendMap(MapView map);

    void setRotation(float yaw, float pitch);

    GameMode getGameMode();

    boolean canSee(Player other);

    @Nullable
    String getClientBrandName();

    Scoreboard getScoreboard();

    void setScoreboard(Scoreboard scoreboard);
}
