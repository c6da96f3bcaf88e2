package madang.bridge;

import java.util.Set;
import java.util.UUID;

/**
 * What a host does with a line of chat.
 *
 * @param hidden it goes to nobody, and not to the log
 * @param hiddenFrom otherwise it skips these players, and everyone else sees it as usual
 */
public record Delivery(boolean hidden, Set<UUID> hiddenFrom) {
    /** To everyone. */
    public static final Delivery OPEN = new Delivery(false, Set.of());

    public Delivery {
        hiddenFrom = Set.copyOf(hiddenFrom);
    }
}
