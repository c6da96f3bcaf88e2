package madang.bridge;

/** What Madang needs from a player's own game. Called on the thread that ticks, unless a method says otherwise. */
public interface ClientPlatform {
    /** Writes to the game's log. Called from any thread. */
    void log(LogLevel level, String line);

    /** Whether the server has registered the declared channels. */
    boolean serverKnowsChannels();

    /** Sends the server a plugin message on a declared channel. */
    void sendPayload(String channel, byte[] data);

    /** Sends the server a command, given with no slash. */
    void sendCommand(String line);
}
