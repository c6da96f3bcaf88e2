package madang.paper;

import java.util.Map;
import java.util.logging.Level;
import madang.bridge.Feature;
import madang.bridge.StartupCheck;
import org.bukkit.plugin.java.JavaPlugin;

/** Starts whatever of Madang this server can run. With none of it, the plugin stays enabled to tell operators so. */
public class MadangPlugin extends JavaPlugin {
    private static final Map<String, Feature> FEATURES = Map.of(
            "madang.paper.PaperClicks", Feature.CLICKS,
            "madang.paper.PaperMaps", Feature.SCREENS,
            "madang.paper.PaperScreen", Feature.SCREENS);

    private Runnable stop = () -> {};

    @Override
    public void onEnable() {
        StartupCheck check = StartupCheck.run(
                MadangPlugin.class,
                FEATURES,
                feature -> true,
                (level, line) -> getLogger().log(Level.SEVERE, line));
        check.attempt(Feature.MADANG, () -> {
            PaperHost host = new PaperHost(this, check);
            stop = host::stop;
            host.start(getDataFolder().toPath());
        });
        if (!check.works(Feature.MADANG)) {
            onDisable();
        }
        if (!check.off().isEmpty()) {
            new PaperNotice(Feature.notice(check.off())).start(this);
        }
    }

    /** Paper itself drops a disabled plugin's listeners, channels and tasks. */
    @Override
    public void onDisable() {
        stop.run();
        stop = () -> {};
    }
}
