package madang.bridge;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The bridge's whole tick, and the two baselines that it is held against. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(2)
@State(Scope.Thread)
public class TickBenchmark {
    private final double[] poses = new double[100 * 7];
    private BenchHost host;
    private int tick;

    @Setup
    public void start(BenchmarkParams params) throws IOException, InterruptedException {
        String name = params.getBenchmark();
        host = new BenchHost(name.endsWith("1000") ? 1000 : 100, name.contains("listened"), UnaryOperator.identity());
        // No tick allocates, so without this each player would stay on a page of their own, among their join's garbage.
        System.gc();
    }

    @TearDown
    public void stop() throws IOException {
        host.close();
    }

    @Benchmark
    public int emptyCall() {
        return Native.abiVersion();
    }

    /** Nobody moves here: the cost of moving the heads counts against Madang alone. */
    @Benchmark
    public double[] readPoses100() {
        int at = 0;
        for (BenchHost.Player player : host.players) {
            poses[at++] = player.x;
            poses[at++] = player.y;
            poses[at++] = player.z;
            poses[at++] = player.yaw;
            poses[at++] = player.pitch;
            poses[at++] = player.world;
            poses[at++] = (player.riding ? 1 : 0) | (player.sprinting ? 2 : 0);
        }
        return poses;
    }

    @Benchmark
    public void idle100() {
        host.bridge.tick();
    }

    @Benchmark
    public void listened100() {
        moveAndTick();
    }

    @Benchmark
    public void listened1000() {
        moveAndTick();
    }

    private void moveAndTick() {
        Looks.turn(host.players, tick++);
        host.bridge.tick();
    }
}
