package madang.apicheck;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** A small API and a shim of it, to compile in a test. */
final class Sample {
    static final String API = """
            package api;
            import java.lang.annotation.*;
            public class Api {
                public interface Named { String name(); }
                public interface Player extends Named { int level(); }
                public interface Task { void run(int tick); }
                public static class Plugin {
                    public static Player first;
                    public Plugin(String id) {}
                    public void onEnable() {}
                    public static void later(Task task) {}
                    public static void greet(Named named) {}
                    public static long ticks() { return 0; }
                }
                public enum Priority { LOW, HIGH }
                @Retention(RetentionPolicy.RUNTIME) public @interface Handler { Priority priority(); }
            }
            """;

    static final String SHIM = """
            package shim;
            import api.Api.*;
            public class Shim extends Plugin {
                public Shim() { super("shim"); }
                @Override public void onEnable() { later(tick -> greet(Plugin.first)); }
                @Handler(priority = Priority.HIGH) public int on(Player player) { return player.level(); }
                java.util.function.LongSupplier clock() { return Plugin::ticks; }
            }
            """;

    private Sample() {}

    /** Whatever is compiled sees the classes that were compiled under the name {@code declared}. */
    static Path compile(Path folder, String name, String className, String source) throws IOException {
        Path classes = folder.resolve(name);
        Path file = Files.writeString(folder.resolve(className + ".java"), source);
        run("javac", "-proc:none", "-cp", folder.resolve("declared"), "-d", classes, file);
        return classes;
    }

    static void run(String tool, Object... arguments) {
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        assertEquals(0, ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words));
    }
}
