package madang.paper;

import io.papermc.paper.event.player.AsyncChatEvent;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import madang.bridge.Bridge;
import net.kyori.adventure.text.Component;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.AsyncPlayerChatEvent;

/**
 * Reports chat, and hides the lines that Madang says to. Paper posts each line twice, to legacy listeners and then to
 * modern ones. Madang is asked at the first chance, and a hidden line is also blanked and left without an audience, for
 * the relays that ignore cancellation.
 */
final class PaperChat implements Listener {
    private final Bridge<Player> bridge;

    /** Whether each player's line in flight is hidden. Paper handles one player's lines one at a time. */
    private final Map<UUID, Boolean> verdicts = new ConcurrentHashMap<>();

    PaperChat(Bridge<Player> bridge) {
        this.bridge = bridge;
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void first(AsyncChatEvent event) {
        Player player = event.getPlayer();
        String text = event.signedMessage().message();
        if (verdicts.computeIfAbsent(player.getUniqueId(), id -> !event.isCancelled() && bridge.chat(player, text))) {
            hide(event);
        }
    }

    /** Undoes whatever a chat plugin has put back since. */
    @EventHandler(priority = EventPriority.HIGHEST)
    public void last(AsyncChatEvent event) {
        if (Boolean.TRUE.equals(verdicts.remove(event.getPlayer().getUniqueId()))) {
            hide(event);
        }
    }

    private static void hide(AsyncChatEvent event) {
        event.setCancelled(true);
        event.message(Component.empty());
        event.viewers().clear();
    }

    /** A listener of its own, so that the rest still registers on a Paper that has dropped the legacy event. */
    @SuppressWarnings("deprecation")
    final class Legacy implements Listener {
        @EventHandler(priority = EventPriority.LOWEST)
        public void first(AsyncPlayerChatEvent event) {
            // A line that is cancelled already was typed for another plugin, as a password might be.
            boolean hidden = !event.isCancelled() && bridge.chat(event.getPlayer(), event.getMessage());
            verdicts.put(event.getPlayer().getUniqueId(), hidden);
            if (hidden) {
                event.setCancelled(true);
                event.setMessage("");
                event.getRecipients().clear();
            }
        }
    }
}
