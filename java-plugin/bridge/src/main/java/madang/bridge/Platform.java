package madang.bridge;

import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * What Madang needs from a server. Every {@code json} is a text component in the form of Minecraft 1.21.5 and later.
 *
 * <p>Methods are called on the thread that ticks or closes the bridge, unless they say otherwise, and only for players
 * who have joined and not quit. One that throws in a tick is logged, and the tick goes on.
 *
 * @param <P> the host's own type for a player
 */
public interface Platform<P> {
    /** From {@link #score}: no objective has that name. */
    long NO_OBJECTIVE = Long.MIN_VALUE;

    /** From {@link #score}: the objective exists, and the holder has no score in it. */
    long NO_SCORE = Long.MAX_VALUE;

    /** Writes to the host's log. Called from any thread. */
    void log(LogLevel level, String line);

    /** The player's account. Called from any thread. */
    UUID id(P player);

    /** Whether the player holds {@code permission}. Called on the thread that reports an event or asks a question. */
    boolean hasPermission(P player, Declarations.Permission permission);

    /** Fills in {@code pose}. Called every tick for each player who is listened to, so it should allocate nothing. */
    void readPose(P player, Pose pose);

    /**
     * A score on the main scoreboard, or {@link #NO_OBJECTIVE} or {@link #NO_SCORE}. Called every tick for each watched
     * score, so it should allocate nothing.
     */
    long score(String objective, String holder);

    /** Sets a score on the main scoreboard, or does nothing where no objective has that name. */
    void setScore(String objective, String holder, int value);

    /** Sends a chat line to this player alone. */
    void sendMessage(P player, String json);

    /** Shows a reply on the server's console. */
    void sendConsoleMessage(String json);

    /** Runs one of the owner's commands, which has no slash, as the console would. */
    default void runCommand(String line) {
        throw new MadangException("this host runs no commands, so rewards.commands cannot work on it");
    }

    /** Shows a title. The times are in ticks. */
    void showTitle(P player, String titleJson, String subtitleJson, int fadeIn, int stay, int fadeOut);

    /** Takes the title away. */
    void clearTitle(P player);

    /** Shows a line above the hotbar. */
    void sendActionBar(P player, String json);

    /** Shows a new boss bar to this player alone. {@code progress} runs from 0 to 1. */
    BossBar showBossBar(P player, String json, float progress, BossBar.Color color);

    /** Whether a sidebar of Madang's would take nothing from the player's screen, but perhaps its own last one. */
    default boolean isSidebarFree(P player) {
        return false;
    }

    /** Shows these scores to this player alone. Called only while {@link #isSidebarFree}, and they have no other. */
    default Sidebar showSidebar(P player, String titleJson, Map<String, Integer> scores) {
        throw new MadangException("this host says that a sidebar is free, and does not implement showSidebar");
    }

    /** Plays a sound, such as {@code minecraft:block.note_block.bell}, to this player alone. */
    void playSound(P player, String sound, float volume, float pitch);

    /** Sends a plugin message on a declared channel. A host that cannot has no video. */
    default void sendPayload(P player, String channel, byte[] data) {}

    /** Plays a resource pack's sound to this player alone, in the jukeboxes' category, wherever they walk. */
    default void playMusic(P player, String sound) {}

    /** Stops that sound. */
    default void stopMusic(P player, String sound) {}

    /** Offers an optional resource pack, on top of any others. {@code sha1} is in hex. See {@link Bridge#pack}. */
    default void offerPack(P player, UUID id, String url, String sha1, String promptJson) {}

    /** Takes that pack away. */
    default void removePack(P player, UUID id) {}

    /** Shows a blank screen in the player's world. Called only on a host with {@link Host.Ability#SCREENS}. */
    default Screen showScreen(P player, Wall wall) {
        throw new MadangException("this host says that it shows screens, and does not implement showScreen");
    }

    /**
     * A block of the player's world. It must not load a chunk, and is called thousands of times for a new screen. Called
     * only on a host with {@link Host.Ability#READS_BLOCKS}.
     */
    default BlockKind blockAt(P player, int x, int y, int z) {
        throw new MadangException("this host says that it reads blocks, and does not implement blockAt");
    }

    /** The other players in a part of the player's world, and the item frames and paintings that are not a screen's. */
    default List<Cuboid> entitiesIn(P player, Cuboid space) {
        return List.of();
    }

    /** Turns the player's head, and moves them nowhere. Called only on a host with {@link Host.Ability#TURNS_PLAYERS}. */
    default void turn(P player, float yaw, float pitch) {
        throw new MadangException("this host says that it turns players, and does not implement turn");
    }
}
