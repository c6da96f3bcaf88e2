package madang.fabric.fake;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.fabricmc.fabric.api.event.Event;
import net.minecraft.resources.Identifier;

/** Calls the phases that were put before the default one first. */
public final class FakeEvent<T> extends Event<T> {
    private final List<T> listeners = new ArrayList<>();
    private final Set<Identifier> earlyPhases = new HashSet<>();

    public static <T> List<T> listeners(Event<T> event) {
        return ((FakeEvent<T>) event).listeners;
    }

    @Override
    public void register(T listener) {
        listeners.add(listener);
    }

    @Override
    public void register(Identifier phase, T listener) {
        listeners.add(earlyPhases.contains(phase) ? 0 : listeners.size(), listener);
    }

    @Override
    public void addPhaseOrdering(Identifier first, Identifier second) {
        if (second.equals(DEFAULT_PHASE)) {
            earlyPhases.add(first);
        }
    }
}
