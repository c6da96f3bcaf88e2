package org.bukkit.event.player;

import java.util.UUID;

public class PlayerResourcePackStatusEvent extends PlayerEvent {
    public native UUID getID();

    public native Status getStatus();

    public enum Status {}
}
