package madang.paper;

import net.kyori.adventure.audience.Audience;
import net.kyori.adventure.bossbar.BossBar;

/** One player's boss bar. */
record PaperBossBar(Audience viewer, BossBar bar) implements madang.bridge.BossBar {
    static PaperBossBar show(Audience viewer, String json, float progress, Color color) {
        BossBar bar = BossBar.bossBar(PaperText.parse(json), progress, adventure(color), BossBar.Overlay.PROGRESS);
        viewer.showBossBar(bar);
        return new PaperBossBar(viewer, bar);
    }

    @Override
    public void update(String json, float progress, Color color) {
        bar.name(PaperText.parse(json)).progress(progress).color(adventure(color));
    }

    @Override
    public void hide() {
        viewer.hideBossBar(bar);
    }

    private static BossBar.Color adventure(Color color) {
        return BossBar.Color.valueOf(color.name());
    }
}
