package madang.apicheck;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A small shim is compiled against declarations, and checked against an API that differs from them in one way. */
class LinkageTest {
    private static final String API = """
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

    private static final String SHIM = """
            package shim;
            import api.Api.*;
            public class Shim extends Plugin {
                public Shim() { super("shim"); }
                @Override public void onEnable() { later(tick -> greet(Plugin.first)); }
                @Handler(priority = Priority.HIGH) public int on(Player player) { return player.level(); }
                java.util.function.LongSupplier clock() { return Plugin::ticks; }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void trueDeclarationsPass() throws IOException {
        assertEquals(List.of(), problems(API, API));
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', textBlock = """
            int level();               | long level();                | Player.level()I does not exist
            int level();               | static int level() {return 0;} | Player.level()I is static
            static Player first        | Player first                 | Plugin.first:Lapi/Api$Player; is not static
            static Player first        | static Named first           | Plugin.first:Lapi/Api$Player; does not exist
            public static Player first | static Player first          | Plugin.first:Lapi/Api$Player; is not public
            Plugin(String id)          | Plugin(Object id)            | Plugin.<init>(Ljava/lang/String;)V does not exist
            static long ticks          | static int ticks             | Plugin.ticks()J does not exist
            interface Task { void      | static abstract class Task { abstract void | Task is a class
            void run(int tick)         | void call(int tick)          | Task cannot be a lambda for run(I)V
            void run(int tick);        | void run(int tick); void end(); | it needs [end()V, run(I)V]
            void onEnable              | void onStart                 | Shim.onEnable()V overrides nothing
            void onEnable              | final void onEnable          | Shim.onEnable()V overrides nothing
            class Plugin {             | final class Plugin {         | Plugin is final or sealed
            class Plugin {             | abstract class Plugin { public abstract void end(); | end()V is not implemented
            Player extends Named       | Player                       | Player is not a api.Api$Named
            Player                     | Person                       | Player does not exist
            LOW, HIGH                  | LOW                          | Priority.HIGH does not exist
            priority()                 | order()                      | Handler.priority() does not exist
            """)
    void aWrongDeclarationIsNamed(String declared, String real, String problem) throws IOException {
        assertFinds(problem, problems(API, API.replace(declared, real)));
    }

    @Test
    void anAnnotationThatTheDeclarationDropsIsNamed() throws IOException {
        assertFinds("Handler is not retained", problems(API.replace("RUNTIME", "CLASS"), API));
    }

    @Test
    void aConstantInADeclarationIsRefused() throws IOException {
        String declarations = API.replace("class Api {", "class Api { public static final int LIMIT = 7;");
        assertFinds("Api.LIMIT has a made-up value", problems(declarations, declarations));
    }

    @Test
    void jarsInsideJarsAreRead() throws IOException {
        Path classes = compile("real", "Api", API);
        Path nested = Files.createDirectory(folder.resolve("nested"));
        run("jar", "cf", nested.resolve("inner.jar"), "-C", classes, ".");
        run("jar", "cf", folder.resolve("outer.jar"), "-C", nested, ".");
        assertEquals(7, Classes.read(List.of(folder.resolve("outer.jar"))).all().size());
    }

    @Test
    void aFileThatIsNoJarIsRefused() throws IOException {
        Path page = Files.writeString(folder.resolve("api.jar"), "<html>404</html>");
        IOException refusal = assertThrows(IOException.class, () -> Classes.read(List.of(page)));
        assertEquals(page + " is not a jar of classes", refusal.getMessage());
    }

    private static void assertFinds(String problem, List<String> problems) {
        assertTrue(problems.stream().anyMatch(line -> line.contains(problem)), problems.toString());
    }

    private List<String> problems(String declarations, String api) throws IOException {
        Classes declared = Classes.read(List.of(compile("declared", "Api", declarations)));
        Classes shim = Classes.read(List.of(compile("shim", "Shim", SHIM)));
        Classes real = Classes.read(List.of(compile("real", "Api", api)));
        return List.copyOf(Linkage.problems(shim, declared, real));
    }

    private Path compile(String name, String className, String source) throws IOException {
        Path classes = folder.resolve(name);
        Path file = Files.writeString(folder.resolve(className + ".java"), source);
        run("javac", "-proc:none", "-cp", folder.resolve("declared"), "-d", classes, file);
        return classes;
    }

    private static void run(String tool, Object... arguments) {
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        assertEquals(0, ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words));
    }
}
