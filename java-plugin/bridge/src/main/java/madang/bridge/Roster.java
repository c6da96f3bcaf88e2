package madang.bridge;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Who is online. Safe on any thread. */
final class Roster<P> {
    private final Map<UUID, Visit<P>> online = new ConcurrentHashMap<>();
    private final AtomicInteger changes = new AtomicInteger();

    void join(UUID id, P player) {
        online.put(id, new Visit<>(id, player));
        changes.incrementAndGet();
    }

    /** Returns whether they were online. */
    boolean quit(UUID id) {
        boolean wasOnline = online.remove(id) != null;
        changes.incrementAndGet();
        return wasOnline;
    }

    void jumped(UUID id, P player) {
        Visit<P> visit = online.get(id);
        if (visit != null) {
            visit.player = player;
            visit.mark(Pose.JUMPED);
        }
    }

    void mark(UUID id, int flag) {
        Visit<P> visit = online.get(id);
        if (visit != null) {
            visit.mark(flag);
        }
    }

    @Nullable
    Visit<P> find(UUID id) {
        return online.get(id);
    }

    boolean isOver(Visit<P> visit) {
        return !visit.equals(online.get(visit.id));
    }

    /** A number that moves with every join and quit, so that a tick looks players up again only then. */
    int changes() {
        return changes.get();
    }

    void clear() {
        online.clear();
    }

    /** One player, from a join to the quit. */
    static final class Visit<P> {
        private final AtomicInteger marks = new AtomicInteger();
        private final UUID id;
        private volatile P player;

        private Visit(UUID id, P player) {
            this.id = id;
            this.player = player;
        }

        P player() {
            return player;
        }

        /** The pose flags gathered since they were last taken. */
        int takeMarks() {
            return marks.get() == 0 ? 0 : marks.getAndSet(0);
        }

        private void mark(int flag) {
            marks.updateAndGet(flags -> flags | flag);
        }
    }
}
