package madang.minecraft.server;

import java.util.UUID;
import madang.bridge.BossBar;
import madang.minecraft.ModText;
import net.minecraft.server.level.ServerBossEvent;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.BossEvent;

/** One player's boss bar. It outlives a respawn, because it reaches them through their connection. */
record ModBossBar(ServerPlayer viewer, ServerBossEvent bar) implements BossBar {
    static ModBossBar show(ServerPlayer viewer, String json, float progress, Color color) {
        ServerBossEvent bar = new ServerBossEvent(
                UUID.randomUUID(), ModText.parse(json), vanilla(color), BossEvent.BossBarOverlay.PROGRESS);
        bar.setProgress(progress);
        bar.addPlayer(viewer);
        return new ModBossBar(viewer, bar);
    }

    @Override
    public void update(String json, float progress, Color color) {
        bar.setName(ModText.parse(json));
        bar.setProgress(progress);
        bar.setColor(vanilla(color));
    }

    @Override
    public void hide() {
        bar.removePlayer(viewer);
    }

    private static BossEvent.BossBarColor vanilla(Color color) {
        return BossEvent.BossBarColor.valueOf(color.name());
    }
}
