package madang.paper;

import com.destroystokyo.paper.event.player.PlayerUseUnknownEntityEvent;
import java.util.Map;
import java.util.WeakHashMap;
import madang.bridge.Bridge;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerAnimationEvent;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;

/** Reports mouse buttons, even those that another plugin cancels. */
final class PaperClicks implements Listener {
    private final Server server;
    private final Bridge<Player> bridge;
    private final Map<Player, Integer> droppedAt = new WeakHashMap<>();

    PaperClicks(Server server, Bridge<Player> bridge) {
        this.server = server;
        this.bridge = bridge;
    }

    @EventHandler
    public void onDrop(PlayerDropItemEvent event) {
        droppedAt.put(event.getPlayer(), server.getCurrentTick());
    }

    /** Every left click swings the arm. So does dropping an item, in that tick or the next. */
    @EventHandler
    public void onSwing(PlayerAnimationEvent event) {
        Integer dropped = droppedAt.remove(event.getPlayer());
        if (dropped == null || server.getCurrentTick() - dropped > 1) {
            bridge.press(event.getPlayer());
        }
    }

    @EventHandler
    public void onUseEntity(PlayerInteractEntityEvent event) {
        bridge.press(event.getPlayer());
    }

    /** On 1.21.11 this one has listeners of its own, and may come alone. */
    @EventHandler
    public void onUseEntityAt(PlayerInteractAtEntityEvent event) {
        bridge.press(event.getPlayer());
    }

    /** The catcher was replaced while the click was on its way. */
    @EventHandler
    public void onUseUnknownEntity(PlayerUseUnknownEntityEvent event) {
        bridge.press(event.getPlayer());
    }

    @EventHandler
    public void onUse(PlayerInteractEvent event) {
        if (event.getAction().isRightClick()) {
            bridge.press(event.getPlayer());
        }
    }
}
