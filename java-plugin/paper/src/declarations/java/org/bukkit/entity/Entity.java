package org.bukkit.entity;

import java.util.Set;
import java.util.UUID;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.util.BoundingBox;

public interface Entity extends CommandSender {
    UUID getUniqueId();

    World getWorld();

    double getX();

    double getY();

    double getZ();

    float getYaw();

    float getPitch();

    boolean isInsideVehicle();

    boolean isValid();

    void remove();

    void setPersistent(boolean persistent);

    void setVisibleByDefault(boolean visible);

    boolean addScoreboardTag(String tag);

    Set<String> getScoreboardTags();

    BoundingBox getBoundingBox();
}
