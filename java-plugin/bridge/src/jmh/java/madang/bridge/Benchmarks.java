package madang.bridge;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Prints each figure as {@code name=value}, for {@code cargo xtask bench}. It takes JMH's own options. */
public final class Benchmarks {
    private static final int TICKS = 100_000;

    private Benchmarks() {}

    public static void main(String[] arguments) throws Exception {
        System.out.println("java.calls=" + callsPerTick());
        System.out.println("java.bytes=" + bytesPerTick());
        Runner jmh = new Runner(
                new CommandLineOptions(arguments),
                OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL));
        for (RunResult run : jmh.run()) {
            System.out.println("java." + run.getPrimaryResult().getLabel() + "="
                    + run.getPrimaryResult().getStatistics().getPercentile(50));
        }
    }

    private static double callsPerTick() throws IOException, InterruptedException {
        AtomicLong calls = new AtomicLong();
        UnaryOperator<Core> counted = core -> (Core) Proxy.newProxyInstance(
                Core.class.getClassLoader(), new Class<?>[] {Core.class}, (proxy, method, arguments) -> {
                    calls.incrementAndGet();
                    return method.invoke(core, arguments);
                });
        try (BenchHost host = new BenchHost(100, true, counted)) {
            calls.set(0);
            run(host);
            return calls.doubleValue() / TICKS;
        }
    }

    private static double bytesPerTick() throws IOException, InterruptedException {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (BenchHost host = new BenchHost(100, true, UnaryOperator.identity())) {
            run(host);
            long before = threads.getCurrentThreadAllocatedBytes();
            run(host);
            return (double) (threads.getCurrentThreadAllocatedBytes() - before) / TICKS;
        }
    }

    private static void run(BenchHost host) {
        for (int tick = 0; tick < TICKS; tick++) {
            Looks.turn(host.players, tick);
            host.bridge.tick();
        }
    }
}
