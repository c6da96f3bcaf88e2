package madang.bridge;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Parses a component once for a whole room: parsing is most of what a message costs the tick. Safe on any thread.
 *
 * @param <C> the host's own type for a component, which nobody may change
 */
public final class RecentTexts<C> {
    private static final int SLOTS = 256;

    private final Function<String, C> parser;
    private final AtomicReferenceArray<@Nullable Parsed<C>> slots = new AtomicReferenceArray<>(SLOTS);

    /** Remembers what {@code parser} makes of a component's JSON. */
    public RecentTexts(Function<String, C> parser) {
        this.parser = parser;
    }

    /** The component, parsed now or a moment ago. */
    public C parse(String json) {
        int slot = json.hashCode() & (SLOTS - 1);
        Parsed<C> known = slots.get(slot);
        if (known == null || !known.json().equals(json)) {
            known = new Parsed<>(json, parser.apply(json));
            slots.set(slot, known);
        }
        return known.component();
    }

    private record Parsed<C>(String json, C component) {}
}
