package madang.paper;

import com.destroystokyo.paper.profile.PlayerProfile;
import io.papermc.paper.connection.PlayerConfigurationConnection;
import io.papermc.paper.connection.PlayerGameConnection;
import io.papermc.paper.event.connection.configuration.AsyncPlayerConnectionConfigureEvent;
import io.papermc.paper.event.player.PlayerCustomClickEvent;
import java.net.InetSocketAddress;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import madang.bridge.Bridge;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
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

    /**
     * The first step after the ban lists, the whitelist and other plugins' login checks, so that someone whom they turn
     * away is given no link code. A refusal in {@code PlayerConnectionValidateLoginEvent} would be lost whenever any
     * plugin listens to the old {@code PlayerLoginEvent}.
     */
    @EventHandler(priority = EventPriority.LOWEST)
    public void onConfigure(AsyncPlayerConnectionConfigureEvent event) {
        PlayerConfigurationConnection connection = event.getConnection();
        PlayerProfile profile = connection.getProfile();
        UUID id = Objects.requireNonNull(profile.getId());
        String name = Objects.requireNonNull(profile.getName());
        boolean operator = server.getOfflinePlayer(id).isOp();
        bridge.refusal(id, name, operator).map(PaperText::parse).ifPresent(connection::disconnect);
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
