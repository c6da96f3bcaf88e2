package madang.paper;

import java.util.List;
import net.kyori.adventure.text.Component;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.plugin.Plugin;

/** Tells each operator what is turned off, without the library, which may be what failed. */
final class PaperNotice implements Listener {
    private final List<String> lines;

    PaperNotice(List<String> lines) {
        this.lines = lines;
    }

    void start(Plugin plugin) {
        plugin.getServer().getPluginManager().registerEvents(this, plugin);
        plugin.getServer().getOnlinePlayers().forEach(this::tell);
    }

    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        tell(event.getPlayer());
    }

    private void tell(Player player) {
        if (player.isOp()) {
            for (String line : lines) {
                player.sendMessage(Component.text(line));
            }
        }
    }
}
