package io.papermc.paper.event.player;

import io.papermc.paper.connection.PlayerCommonConnection;
import net.kyori.adventure.key.Key;

public abstract class PlayerCustomClickEvent {
    public native Key getIdentifier();

    public native PlayerCommonConnection getCommonConnection();
}
