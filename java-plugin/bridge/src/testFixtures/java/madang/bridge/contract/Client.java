package madang.bridge.contract;

import java.util.List;
import java.util.Optional;

/**
 * One player's end of a {@link HostDriver}. What they do has reached the host by the end of the next tick. What they
 * received is given as component JSON, oldest first, from their join on.
 */
public interface Client {
    /** Turns the head, as a movement packet does. */
    void look(float yaw, float pitch);

    /** Has the server teleport them on the spot, facing that way. */
    void teleport(float yaw, float pitch);

    /** Types a chat line. */
    void chat(String text);

    /** Types a command, given with no slash. */
    void command(String line);

    /** What the server suggests for the last word of a command, given with no slash. */
    List<String> complete(String line);

    /** Sends a {@code custom} click. Never called on a host whose buttons run commands. */
    void click(String key);

    /** Sends a plugin message. */
    void payload(String channel, byte[] data);

    /** Disconnects. */
    void quit();

    /** Every chat line, Madang's and other players' alike. */
    List<String> messages();

    /** Every title, without its subtitle. */
    List<String> titles();

    /** The name of every sound. */
    List<String> sounds();

    /** The text of the boss bar that they see now. */
    Optional<String> bossBar();
}
