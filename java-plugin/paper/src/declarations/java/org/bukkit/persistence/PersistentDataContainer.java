package org.bukkit.persistence;

import org.bukkit.NamespacedKey;
import org.jspecify.annotations.Nullable;

public interface PersistentDataContainer {
    <P, C> @Nullable C get(NamespacedKey key, PersistentDataType<P, C> type);

    <P, C> void set(NamespacedKey key, PersistentDataType<P, C> type, C value);
}
