package org.bukkit.persistence;

public interface PersistentDataType<P, C> {
    PersistentDataType<int[], int[]> INTEGER_ARRAY = null;
}
