package madang.fabric;

import java.nio.file.Path;
import madang.bridge.LogLevel;
import net.fabricmc.loader.api.FabricLoader;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The folder and the log, which the server half and the client half share. */
public final class FabricGame {
    private static final Logger LOGGER = LoggerFactory.getLogger("Madang");

    private FabricGame() {}

    public static Path dataFolder() {
        return FabricLoader.getInstance().getConfigDir().resolve("madang");
    }

    public static void log(LogLevel level, String line) {
        // Minecraft's console does not show a logger's name.
        String named = "[Madang] " + line;
        switch (level) {
            case DEBUG -> LOGGER.debug(named);
            case INFO -> LOGGER.info(named);
            case WARN -> LOGGER.warn(named);
            case ERROR -> LOGGER.error(named);
        }
    }
}
