package madang.bridge;

import java.nio.file.Path;
import java.util.Set;

/**
 * What a host says about itself.
 *
 * @param name such as {@code Paper 1.21.11}
 * @param dataFolder where {@code config.toml} and the rest are kept; it need not exist yet
 * @param abilities what it can do beyond the basics
 * @param loopbackOnly every player is on this machine, so Madang opens no port to any other, until {@link
 *     Bridge#listening} says otherwise
 */
public record Host(String name, Path dataFolder, Set<Ability> abilities, boolean loopbackOnly) {
    public Host {
        abilities = Set.copyOf(abilities);
    }

    /** A host whose players may be anywhere. */
    public Host(String name, Path dataFolder, Set<Ability> abilities) {
        this(name, dataFolder, abilities, false);
    }

    /** Something that not every host can do. */
    public enum Ability {
        /** It reports {@code custom} clicks. Without that, buttons run their typed command. */
        CUSTOM_CLICKS,
        /** It implements {@link Platform#showScreen}. Without that, a table shows nothing and its moves are typed. */
        SCREENS,
        /** It can send part of a map. Without that, it is given whole maps, and fewer of them. */
        PARTIAL_MAPS,
        /** It calls {@link Bridge#route}. Without that, Madang itself relays outsiders' chat while a game has secrets. */
        FILTERS_CHAT,
        /** It implements {@link Platform#blockAt}. Without that, the world is taken to be empty. */
        READS_BLOCKS,
        /** It implements {@link Platform#turn}. Without that, a screen may be seen at a slant. */
        TURNS_PLAYERS
    }
}
