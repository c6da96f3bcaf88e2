package madang.bridge.contract;

import java.util.List;
import java.util.OptionalInt;

/**
 * A server with Madang running on it and no Discord, worked from the outside: through the host's own events, commands
 * and scoreboard, never through the bridge. Nothing ticks unless {@link #tick} is called.
 */
public interface HostDriver extends AutoCloseable {
    /** Brings a player online, whose client is set to {@code locale}, such as {@code ko_kr}. */
    Client join(String name, String locale, boolean operator);

    /** Runs one server tick. */
    void tick();

    /** Types a command, with no slash, on the console. */
    void console(String line);

    /** The replies that the console has shown, as plain text or JSON. */
    List<String> consoleLines();

    /** Makes a dummy objective on the main scoreboard. */
    void addObjective(String name);

    /** Sets a score, as a datapack would. */
    void setScore(String objective, String holder, int value);

    /** Empty where the objective or the score is missing. */
    OptionalInt scoreOf(String objective, String holder);

    /** Stops Madang as the host does when it shuts down. What the clients have received stays readable. */
    void stopMadang();

    /** Stops Madang, if it still runs, and the server. */
    @Override
    void close();
}
