package madang.bridge;

import java.nio.file.Path;
import java.util.Set;

/**
 * What a host says about itself.
 *
 * @param name such as {@code Paper 1.21.11}
 * @param dataFolder where {@code config.toml} and the rest are kept; it need not exist yet
 * @param abilities what it can do beyond the basics
 */
public record Host(String name, Path dataFolder, Set<Ability> abilities) {
    public Host {
        abilities = Set.copyOf(abilities);
    }

    /** Something that not every host can do. */
    public enum Ability {
        /** It reports {@code custom} clicks. Without that, buttons run their typed command. */
        CUSTOM_CLICKS
    }
}
