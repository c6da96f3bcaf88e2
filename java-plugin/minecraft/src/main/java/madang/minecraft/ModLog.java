package madang.minecraft;

import madang.bridge.LogLevel;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The game's log. */
public final class ModLog {
    private static final Logger LOGGER = LoggerFactory.getLogger("Madang");

    private ModLog() {}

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
