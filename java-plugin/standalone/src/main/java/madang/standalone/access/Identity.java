package madang.standalone.access;

import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A player, as far as they are known.
 *
 * @param name empty if only the id is known
 * @param id none until Mojang or the proxy has vouched for one
 */
public record Identity(String name, @Nullable UUID id) {
    /** Wider than Minecraft's own names, since a proxy may give Bedrock players a prefix. */
    static final String NAME = "[\\p{L}\\p{N}_.*+!~-]{1,16}";

    static final String ID = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";

    private static final Pattern ONLY_NAME = Pattern.compile(NAME);

    /** A name that could not be typed or read back from a file is left out in favour of the id. */
    public Identity {
        if (id != null && !ONLY_NAME.matcher(name).matches()) {
            name = "";
        }
    }

    /** Reads a name or an id. */
    public static Optional<Identity> parse(String word) {
        if (word.matches(ID)) {
            return Optional.of(new Identity("", UUID.fromString(word)));
        }
        return word.matches(NAME) ? Optional.of(new Identity(word, null)) : Optional.empty();
    }

    /** Ids decide where both have one, since a name can be changed and then taken by someone else. */
    public boolean is(Identity other) {
        if (id != null && other.id != null) {
            return id.equals(other.id);
        }
        return name.equalsIgnoreCase(other.name);
    }

    /** What to call them, and to type for them. */
    public String label() {
        return name.isEmpty() ? String.valueOf(id) : name;
    }
}
