package madang.standalone;

import java.util.regex.Pattern;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.adventure.audience.Audiences;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerChatEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;

/** Ordinary chat, and the lines that say who came and went. */
final class Chat {
    /** No vanilla client sends these. They would colour other players' chat, or forge lines of the log. */
    private static final Pattern FORBIDDEN = Pattern.compile("[§\\p{Cc}]");

    private Chat() {}

    static void relay(EventNode<Event> events) {
        events.addListener(PlayerChatEvent.class, Chat::say);
        events.addListener(
                PlayerSpawnEvent.class, event -> announce(event.getPlayer(), "multiplayer.player.joined", "%s joined"));
        events.addListener(PlayerDisconnectEvent.class, event -> {
            if (Door.hasEntered(event.getPlayer())) {
                announce(event.getPlayer(), "multiplayer.player.left", "%s left");
            }
        });
    }

    /** Minestom skips this listener for a line that Madang has hidden. */
    private static void say(PlayerChatEvent event) {
        Component name = Component.text(event.getPlayer().getUsername());
        Component text = Component.text(FORBIDDEN.matcher(event.getRawMessage()).replaceAll(""));
        Component line = Component.translatable("chat.type.text", "<%s> %s", name, text);
        event.setFormattedMessage(line);
        Console.show(line);
    }

    private static void announce(Player player, String key, String fallback) {
        Component line = Component.translatable(key, fallback, Component.text(player.getUsername()));
        Audiences.players().sendMessage(line.color(NamedTextColor.YELLOW));
        Console.show(line);
    }
}
