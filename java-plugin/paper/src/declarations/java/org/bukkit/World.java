package org.bukkit;

import java.util.Collection;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.entity.Entity;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.util.BoundingBox;

public interface World {
    UUID getUID();

    boolean isChunkLoaded(int x, int z);

    <T extends Entity> T spawn(Location location, Class<T> type, Consumer<? super T> prepare);

    PersistentDataContainer getPersistentDataContainer();

    Material getType(int x, int y, int z);

    Collection<Entity> getNearbyEntities(BoundingBox within);
}
