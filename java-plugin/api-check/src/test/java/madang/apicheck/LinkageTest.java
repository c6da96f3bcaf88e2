package madang.apicheck;

import static madang.apicheck.Sample.API;
import static madang.apicheck.Sample.SHIM;
import static madang.apicheck.Sample.compile;
import static madang.apicheck.Sample.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A small shim is compiled against declarations, and checked against an API that differs from them in one way. */
class LinkageTest {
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
        Path classes = compile(folder, "real", "Api", API);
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
        Classes declared = Classes.read(List.of(compile(folder, "declared", "Api", declarations)));
        Classes shim = Classes.read(List.of(compile(folder, "shim", "Shim", SHIM)));
        Classes real = Classes.read(List.of(compile(folder, "real", "Api", api)));
        return List.copyOf(Linkage.problems(shim, declared, real));
    }
}
