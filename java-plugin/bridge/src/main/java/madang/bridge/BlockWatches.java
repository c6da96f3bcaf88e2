package madang.bridge;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import madang.bridge.Roster.Visit;

/** Reads the areas that the engine watches. Only {@link #hurry} may be called off the thread that ticks. */
final class BlockWatches<P> {
    private static final int TICKS_BETWEEN_READS = 10;
    /** Once so many blocks have been read in a tick, areas that no press depends on wait for the next. */
    private static final int BLOCKS_PER_TICK = 8192;

    private final Platform<P> platform;
    private final Failures failures;
    private final Consumer<JsonObject> events;
    private final Map<Visit<P>, Watch> watches = new ConcurrentHashMap<>();
    private long ticks;

    BlockWatches(Platform<P> platform, Failures failures, Consumer<JsonObject> events) {
        this.platform = platform;
        this.failures = failures;
        this.events = events;
    }

    void watch(Visit<P> visit, JsonObject area) {
        watches.put(visit, new Watch(area));
    }

    void stop(Visit<P> visit) {
        watches.remove(visit);
    }

    void stopWhere(Predicate<Visit<P>> player) {
        watches.keySet().removeIf(player);
    }

    /** Has a player's area read in the next tick, so that their press is judged by the blocks as they are. */
    void hurry(Visit<P> visit) {
        Watch watch = watches.get(visit);
        if (watch != null) {
            watch.hurried = true;
        }
    }

    /** Reads the areas that are due, and gives an event for each that has changed. */
    void read() {
        ticks++;
        if (watches.isEmpty()) {
            return;
        }
        int blocksRead = 0;
        for (Map.Entry<Visit<P>, Watch> entry : watches.entrySet()) {
            Watch watch = entry.getValue();
            if (watch.hurried || (watch.dueAt <= ticks && blocksRead < BLOCKS_PER_TICK)) {
                watch.hurried = false;
                watch.dueAt = ticks + TICKS_BETWEEN_READS;
                try {
                    read(entry.getKey().player(), watch);
                } catch (RuntimeException | LinkageError e) {
                    failures.report("read the blocks around a screen", e);
                }
                blocksRead += watch.reported.length();
            }
        }
    }

    private void read(P player, Watch watch) {
        Cuboid space = watch.space;
        StringBuilder blocks = new StringBuilder(watch.reported.length());
        for (int y = (int) space.minY(); y < space.maxY(); y++) {
            for (int z = (int) space.minZ(); z < space.maxZ(); z++) {
                for (int x = (int) space.minX(); x < space.maxX(); x++) {
                    blocks.append(platform.blockAt(player, x, y, z).symbol);
                }
            }
        }
        Pose pose = new Pose();
        platform.readPose(player, pose);
        if (pose.world == watch.reportedWorld && watch.reported.contentEquals(blocks)) {
            return;
        }
        JsonObject surroundings = new JsonObject();
        surroundings.addProperty("world", Integer.toUnsignedLong(pose.world));
        surroundings.add("area", watch.area);
        surroundings.addProperty("blocks", blocks.toString());
        surroundings.add("entities", json(platform.entitiesIn(player, space)));
        JsonObject event = Wire.message("blocks", "player", platform.id(player));
        event.add("surroundings", surroundings);
        events.accept(event);
        watch.reported = blocks.toString();
        watch.reportedWorld = pose.world;
    }

    private static JsonArray json(List<Cuboid> entities) {
        JsonArray all = new JsonArray();
        for (Cuboid entity : entities) {
            JsonObject one = new JsonObject();
            one.add("min", Wire.point(entity.minX(), entity.minY(), entity.minZ()));
            one.add("max", Wire.point(entity.maxX(), entity.maxY(), entity.maxZ()));
            all.add(one);
        }
        return all;
    }

    private static final class Watch {
        final JsonObject area;
        final Cuboid space;
        volatile boolean hurried;
        long dueAt;
        String reported = "";
        int reportedWorld;

        Watch(JsonObject area) {
            this.area = area;
            JsonArray min = area.getAsJsonArray("min");
            JsonArray max = area.getAsJsonArray("max");
            space = new Cuboid(
                    min.get(0).getAsDouble(),
                    min.get(1).getAsDouble(),
                    min.get(2).getAsDouble(),
                    max.get(0).getAsDouble() + 1,
                    max.get(1).getAsDouble() + 1,
                    max.get(2).getAsDouble() + 1);
        }
    }
}
