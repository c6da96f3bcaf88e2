package madang.standalone.scoreboard;

import static net.minestom.server.utils.PacketSendingUtils.broadcastPlayPacket;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.play.DisplayScoreboardPacket;
import net.minestom.server.network.packet.server.play.ResetScorePacket;
import net.minestom.server.network.packet.server.play.ScoreboardObjectivePacket;
import net.minestom.server.network.packet.server.play.UpdateScorePacket;
import org.jspecify.annotations.Nullable;

/** The main scoreboard, which lasts until the server stops. Clients hear only of the objectives on display. */
public final class Scoreboard {
    private static final byte CREATE = 0;
    private static final byte REMOVE = 1;

    private final Map<String, Objective> objectives = new ConcurrentHashMap<>();
    private final Map<Slot, Objective> shown = new EnumMap<>(Slot.class);

    /** Sends what is on display to each player who joins. */
    public void showToArrivals(EventNode<Event> events) {
        events.addListener(PlayerSpawnEvent.class, event -> describeAll(event.getPlayer()::sendPacket));
    }

    /** The objective of that name, if there is one. */
    public @Nullable Objective find(String name) {
        return objectives.get(name);
    }

    /** Whether an objective is on display in the sidebar. */
    public synchronized boolean hasSidebar() {
        return shown.containsKey(Slot.SIDEBAR);
    }

    /** Gives the holder this score. */
    public synchronized void set(Objective objective, String holder, int value) {
        objective.scores.put(holder, value);
        if (shown.containsValue(objective)) {
            broadcastPlayPacket(new UpdateScorePacket(holder, objective.name, value, null, null));
        }
    }

    synchronized void reset(Objective objective, String holder) {
        if (objective.scores.remove(holder) != null && shown.containsValue(objective)) {
            broadcastPlayPacket(new ResetScorePacket(holder, objective.name));
        }
    }

    /** Returns false if the name is taken. */
    boolean add(Objective objective) {
        return objectives.putIfAbsent(objective.name, objective) == null;
    }

    synchronized void remove(Objective objective) {
        objectives.remove(objective.name);
        if (shown.values().removeIf(objective::equals)) {
            withdraw(objective);
        }
    }

    /** Shows an objective, or nothing, in the slot. Returns false if that is what it showed already. */
    synchronized boolean display(Slot slot, @Nullable Objective objective) {
        Objective before = shown.get(slot);
        if (before == objective) {
            return false;
        }
        if (objective == null) {
            shown.remove(slot);
        } else {
            if (!shown.containsValue(objective)) {
                describe(objective, packet -> broadcastPlayPacket(packet));
            }
            shown.put(slot, objective);
        }
        broadcastPlayPacket(new DisplayScoreboardPacket(slot.id, objective == null ? "" : objective.name));
        if (before != null && !shown.containsValue(before)) {
            withdraw(before);
        }
        return true;
    }

    List<Objective> objectives() {
        return objectives.values().stream()
                .sorted(Comparator.comparing(objective -> objective.name))
                .toList();
    }

    /** Everyone who has a score. */
    List<String> holders() {
        return objectives.values().stream()
                .flatMap(objective -> objective.scores.keySet().stream())
                .distinct()
                .sorted()
                .toList();
    }

    private synchronized void describeAll(Consumer<ServerPacket> to) {
        shown.values().stream().distinct().forEach(objective -> describe(objective, to));
        shown.forEach((slot, objective) -> to.accept(new DisplayScoreboardPacket(slot.id, objective.name)));
    }

    private static void describe(Objective objective, Consumer<ServerPacket> to) {
        to.accept(new ScoreboardObjectivePacket(
                objective.name, CREATE, objective.title, ScoreboardObjectivePacket.Type.INTEGER, null));
        objective.scores.forEach(
                (holder, value) -> to.accept(new UpdateScorePacket(holder, objective.name, value, null, null)));
    }

    private static void withdraw(Objective objective) {
        broadcastPlayPacket(new ScoreboardObjectivePacket(objective.name, REMOVE, null, null, null));
    }
}
