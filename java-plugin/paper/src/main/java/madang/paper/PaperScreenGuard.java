package madang.paper;

import com.destroystokyo.paper.event.player.PlayerStartSpectatingEntityEvent;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Hanging;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.hanging.HangingBreakEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;

/**
 * Keeps screens' entities and the world from touching each other. It cancels first, so that plugins that protect land
 * have nothing to refuse.
 */
final class PaperScreenGuard implements Listener {
    /** A left click on a catcher fires this before the next. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void onDamage(EntityDamageByEntityEvent event) {
        if (PaperScreen.owns(event.getEntity())) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onAttack(PrePlayerAttackEntityEvent event) {
        if (PaperScreen.owns(event.getAttacked())) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onUse(PlayerInteractEntityEvent event) {
        if (PaperScreen.owns(event.getRightClicked())) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onUseAt(PlayerInteractAtEntityEvent event) {
        if (PaperScreen.owns(event.getRightClicked())) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onSpectate(PlayerStartSpectatingEntityEvent event) {
        if (PaperScreen.owns(event.getNewSpectatorTarget())) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onProjectile(ProjectileHitEvent event) {
        Entity target = event.getHitEntity();
        if (target != null && PaperScreen.owns(target)) {
            event.setCancelled(true);
        }
    }

    /** In creative mode even a fixed frame breaks. And a real frame or painting falls when another overlaps it. */
    @EventHandler(priority = EventPriority.LOWEST)
    public void onBreak(HangingBreakEvent event) {
        Hanging hanging = event.getEntity();
        boolean falls = event.getCause() == HangingBreakEvent.RemoveCause.PHYSICS
                || event.getCause() == HangingBreakEvent.RemoveCause.OBSTRUCTION;
        if (PaperScreen.owns(hanging) || (falls && overlapsAScreen(hanging))) {
            event.setCancelled(true);
        }
    }

    private static boolean overlapsAScreen(Hanging hanging) {
        return hanging.getWorld().getNearbyEntities(hanging.getBoundingBox()).stream()
                .anyMatch(other -> other instanceof Hanging && PaperScreen.owns(other));
    }
}
