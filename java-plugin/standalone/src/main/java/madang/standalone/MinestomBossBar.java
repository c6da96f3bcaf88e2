package madang.standalone;

import static madang.standalone.MinestomPlatform.component;

import net.kyori.adventure.bossbar.BossBar;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Player;

/** One player's boss bar. */
final class MinestomBossBar implements madang.bridge.BossBar {
    private final BossBar bar;

    MinestomBossBar(Player player, String json, float progress, Color color) {
        bar = BossBar.bossBar(component(json), progress, BossBar.Color.valueOf(color.name()), BossBar.Overlay.PROGRESS);
        player.showBossBar(bar);
    }

    @Override
    public void update(String json, float progress, Color color) {
        bar.name(component(json)).progress(progress).color(BossBar.Color.valueOf(color.name()));
    }

    @Override
    public void hide() {
        // Merely hiding it would leave it in Minestom's table for good.
        MinecraftServer.getBossBarManager().destroyBossBar(bar);
    }
}
