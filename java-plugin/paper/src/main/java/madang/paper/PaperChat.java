package madang.paper;

import io.papermc.paper.event.player.AsyncChatEvent;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import madang.bridge.Bridge;
import madang.bridge.Delivery;
import net.kyori.adventure.text.Component;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.AsyncPlayerChatEvent;

/**
 * Reports chat, and keeps each line from those whom Madang says to. Paper posts each line twice, to legacy listeners and
 * then to modern ones. Madang is asked at the first chance, and a hidden line is also blanked and left without an
 * audience, for the relays that ignore cancellation.
 */
final class PaperChat implements Listener {
    private final Bridge<Player> bridge;

    /** The delivery of each player's line in flight. Paper handles one player's lines one at a time. */
    private final Map<UUID, Delivery> inFlight = new ConcurrentHashMap<>();

    PaperChat(Bridge<Player> bridge) {
        this.bridge = bridge;
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void first(AsyncChatEvent event) {
        Player player = event.getPlayer();
        String text = event.signedMessage().message();
        apply(inFlight.computeIfAbsent(player.getUniqueId(), id -> route(player, text, event.isCancelled())), event);
    }

    /** Undoes whatever a chat plugin has put back since. */
    @EventHandler(priority = EventPriority.HIGHEST)
    public void last(AsyncChatEvent event) {
        Delivery delivery = inFlight.remove(event.getPlayer().getUniqueId());
        if (delivery != null) {
            apply(delivery, event);
        }
    }

    /** A line that is cancelled already was typed for another plugin, as a password might be. */
    private Delivery route(Player player, String text, boolean cancelled) {
        return cancelled ? Delivery.OPEN : bridge.route(player, text);
    }

    private static void apply(Delivery delivery, AsyncChatEvent event) {
        if (delivery.hidden()) {
            event.setCancelled(true);
            event.message(Component.empty());
            event.viewers().clear();
        } else {
            skip(delivery.hiddenFrom(), event.viewers());
        }
    }

    /** Paper lists a line's readers only if someone asks for them, so they are mostly left alone. */
    private static void skip(Set<UUID> players, Set<?> readers) {
        if (!players.isEmpty()) {
            readers.removeIf(reader -> reader instanceof Player player && players.contains(player.getUniqueId()));
        }
    }

    /** A listener of its own, so that the rest still registers on a Paper that has dropped the legacy event. */
    @SuppressWarnings("deprecation")
    final class Legacy implements Listener {
        @EventHandler(priority = EventPriority.LOWEST)
        public void first(AsyncPlayerChatEvent event) {
            Delivery delivery = route(event.getPlayer(), event.getMessage(), event.isCancelled());
            inFlight.put(event.getPlayer().getUniqueId(), delivery);
            if (delivery.hidden()) {
                event.setCancelled(true);
                event.setMessage("");
                event.getRecipients().clear();
            } else {
                skip(delivery.hiddenFrom(), event.getRecipients());
            }
        }
    }
}
