package io.papermc.paper.event.player;

import java.util.Set;
import net.kyori.adventure.audience.Audience;
import net.kyori.adventure.chat.SignedMessage;
import net.kyori.adventure.text.Component;
import org.bukkit.event.player.PlayerEvent;

public class AsyncChatEvent extends PlayerEvent {
    public native SignedMessage signedMessage();

    public native void message(Component message);

    public native Set<Audience> viewers();

    public native boolean isCancelled();

    public native void setCancelled(boolean cancel);
}
