package madang.paper;

import com.destroystokyo.paper.event.player.PlayerUseUnknownEntityEvent;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import madang.bridge.Bridge;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerAnimationEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;

/** Reports mouse buttons, even those that another plugin cancels, and keeps them from harming a screen. */
record PaperClicks(Bridge<Player> bridge) implements Listener {
    /** Every left click swings the arm. */
    @EventHandler
    public void onSwing(PlayerAnimationEvent event) {
        bridge.press(event.getPlayer());
    }

    /** In creative mode even a fixed frame breaks. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void onAttack(PrePlayerAttackEntityEvent event) {
        if (PaperScreen.owns(event.getAttacked())) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onUseEntity(PlayerInteractEntityEvent event) {
        bridge.press(event.getPlayer());
        if (PaperScreen.owns(event.getRightClicked())) {
            event.setCancelled(true);
        }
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
