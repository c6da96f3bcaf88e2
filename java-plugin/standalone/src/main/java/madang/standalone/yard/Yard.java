package madang.standalone.yard;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.CoordConversion;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.generator.GenerationUnit;

/** The yard as a Minestom world, on a spring afternoon that never ends. */
public final class Yard {
    /** Above sea level, below which a client darkens the horizon. */
    private static final int FLOOR = 68;

    private static final long AFTERNOON = 9000;
    private static final double RING_RADIUS = 3.5;
    /** The golden angle, which keeps any number of places spread around the ring. */
    private static final double RING_STEP = 137.5;

    private final Instance instance = MinecraftServer.getInstanceManager().createInstanceContainer();
    private final AtomicInteger arrivals = new AtomicInteger();

    public Yard() {
        Map<Long, List<Map.Entry<BlockVec, Block>>> byChunk =
                plan().blocks.entrySet().stream().collect(Collectors.groupingBy(entry -> chunkOf(entry.getKey())));
        instance.setChunkSupplier(LightingChunk::new);
        instance.setGenerator(unit -> generate(unit, byChunk.getOrDefault(chunkOf(unit.absoluteStart()), List.of())));
        instance.setTime(AFTERNOON);
        Objects.requireNonNull(instance.defaultClock()).pause();
    }

    static Blueprint plan() {
        Blueprint plan = new Blueprint();
        Hanok.build(plan);
        Garden.plant(plan);
        return plan;
    }

    public Instance instance() {
        return instance;
    }

    /** Where the next player arrives: on a ring, facing its middle, so that everyone sees the others' heads. */
    public Pos nextPlace() {
        double degrees = arrivals.getAndIncrement() * RING_STEP % 360;
        double x = 0.5 - RING_RADIUS * Math.sin(Math.toRadians(degrees));
        double z = 0.5 + RING_RADIUS * Math.cos(Math.toRadians(degrees));
        return new Pos(x, FLOOR, z, (float) degrees - 180, 0);
    }

    private static long chunkOf(Point point) {
        return CoordConversion.chunkIndex(point);
    }

    private static void generate(GenerationUnit chunk, List<Map.Entry<BlockVec, Block>> blocks) {
        chunk.modifier().fillHeight(FLOOR - 4, FLOOR - 1, Block.DIRT);
        chunk.modifier().fillHeight(FLOOR - 1, FLOOR, Block.GRASS_BLOCK);
        blocks.forEach(entry -> chunk.modifier().setBlock(entry.getKey().add(0, FLOOR, 0), entry.getValue()));
    }
}
