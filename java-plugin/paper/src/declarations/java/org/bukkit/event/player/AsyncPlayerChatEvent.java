package org.bukkit.event.player;

import java.util.Set;
import org.bukkit.entity.Player;

public class AsyncPlayerChatEvent extends PlayerEvent {
    public native String getMessage();

    public native void setMessage(String message);

    public native Set<Player> getRecipients();

    public native boolean isCancelled();

    public native void setCancelled(boolean cancel);
}
