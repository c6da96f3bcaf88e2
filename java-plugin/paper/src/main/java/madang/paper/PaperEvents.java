package madang.paper;

import io.papermc.paper.connection.PlayerGameConnection;
import io.papermc.paper.event.player.PlayerCustomClickEvent;
import java.net.InetSocketAddress;
import java.util.Locale;
import madang.bridge.Bridge;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.player.AsyncPlayerPreLoginEvent;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerLocaleChangeEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerResourcePackStatusEvent;
import org.bukkit.event.player.PlayerRespawnEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.plugin.messaging.PluginMessageListener;

/** Reports what players do, other than chat and commands. */
final class PaperEvents implements Listener, PluginMessageListener {
    private final Server server;
    private final Bridge<Player> bridge;

    PaperEvents(Server server, Bridge<Player> bridge) {
        this.server = server;
        this.bridge = bridge;
    }

    void join(Player player) {
        InetSocketAddress host = player.getVirtualHost();
        bridge.join(player, player.getName(), clientName(player.locale()), host == null ? null : host.getHostString());
        if (PaperMaps.isBedrock(player)) {
            bridge.bedrock(player);
        }
    }

    /** Late, so that someone whom another plugin turns away is not asked to link an account first. */
    @EventHandler(priority = EventPriority.HIGHEST)
    public void onPreLogin(AsyncPlayerPreLoginEvent event) {
        if (event.getLoginResult() == AsyncPlayerPreLoginEvent.Result.ALLOWED) {
            boolean operator = server.getOfflinePlayer(event.getUniqueId()).isOp();
            bridge.refusal(event.getUniqueId(), event.getName(), operator)
                    .map(PaperText::parse)
                    .ifPresent(reason -> event.disallow(AsyncPlayerPreLoginEvent.Result.KICK_OTHER, reason));
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onJoin(PlayerJoinEvent event) {
        join(event.getPlayer());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onQuit(PlayerQuitEvent event) {
        bridge.quit(event.getPlayer());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onLocale(PlayerLocaleChangeEvent event) {
        bridge.locale(event.getPlayer(), clientName(event.locale()));
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onTeleport(PlayerTeleportEvent event) {
        bridge.jumped(event.getPlayer());
    }

    /** A portal fires no {@link PlayerTeleportEvent} for plain listeners. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onChangedWorld(PlayerChangedWorldEvent event) {
        bridge.jumped(event.getPlayer());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onRespawn(PlayerRespawnEvent event) {
        bridge.jumped(event.getPlayer());
    }

    /** A cancelled blow counts too, since the head moved all the same. A click on a screen is no blow. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onBlow(EntityDamageByEntityEvent event) {
        if (event.getEntity() instanceof Player victim) {
            bridge.fought(victim);
        }
        if (event.getDamager() instanceof Player attacker && !PaperScreen.owns(event.getEntity())) {
            bridge.fought(attacker);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onDamage(EntityDamageEvent event) {
        if (event.getEntity() instanceof Player victim) {
            bridge.hurt(victim);
        }
    }

    @EventHandler
    public void onClick(PlayerCustomClickEvent event) {
        if (event.getCommonConnection() instanceof PlayerGameConnection connection) {
            bridge.click(connection.getPlayer(), event.getIdentifier().asString());
        }
    }

    @EventHandler
    public void onPack(PlayerResourcePackStatusEvent event) {
        bridge.pack(event.getPlayer(), event.getID(), event.getStatus().name());
    }

    @Override
    public void onPluginMessageReceived(String channel, Player player, byte[] message) {
        bridge.payload(player, channel, message);
    }

    private static String clientName(Locale locale) {
        return locale.toString().toLowerCase(Locale.ROOT);
    }
}
