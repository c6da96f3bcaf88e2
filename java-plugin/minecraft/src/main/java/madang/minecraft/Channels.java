package madang.minecraft;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import madang.bridge.LogLevel;

/**
 * The plugin channels that are Madang's in this launch. A loader lets one mod have a channel and throws at the second,
 * so one that another mod may want is claimed after every other mod has had its turn.
 */
public final class Channels {
    private final Map<String, Boolean> claims = new ConcurrentHashMap<>();

    Channels() {}

    /** Whether another mod may want it. Such a channel only carries messages to the server. */
    public static boolean isShared(String channel) {
        return !channel.startsWith("madang:");
    }

    /** Runs {@code register} the first time that it is asked, and returns whether the channel is Madang's. */
    public boolean claim(String channel, Runnable register) {
        return claims.computeIfAbsent(channel, _ -> {
            try {
                register.run();
                return true;
            } catch (RuntimeException e) {
                ModLog.log(LogLevel.WARN, "The channel " + channel + " is left to the mod that has it: " + e);
                return false;
            }
        });
    }

    /** Sending on any other would hand our payload to another mod's codec, and drop the connection. */
    public boolean isOurs(String channel) {
        return claims.getOrDefault(channel, false);
    }
}
