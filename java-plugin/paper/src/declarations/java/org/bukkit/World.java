package org.bukkit;

import java.util.UUID;

public interface World {
    UUID getUID();
}
