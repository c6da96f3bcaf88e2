package madang.apicheck;

import static madang.apicheck.Sample.API;
import static madang.apicheck.Sample.SHIM;
import static madang.apicheck.Sample.compile;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import madang.bridge.Feature;
import madang.bridge.StartupCheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A shim is built on declarations, and started on an API that shows them to be wrong. */
class StartupCheckTest {
    private static final String PARTS = SHIM + """
            class Entry {}
            class Clicks { Object first() { return Plugin.first; } }
            class Video { long now() { return Plugin.ticks(); } }
            """;

    private final List<String> log = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void withTrueDeclarationsAllIsOnAndNoClassOfTheGameIsInitialised() throws Exception {
        String api = API.replace("Player first;", "Player first; static { if (true) throw new Error(); }");

        StartupCheck check = start(API, PARTS, api, _ -> true);

        assertEquals(List.of(), log);
        assertEquals(List.of(), Feature.notice(check.off()));
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', textBlock = """
            int level();               | long level();                  | api.Api$Player.level()I
            int level();               | static int level() {return 0;} | api.Api$Player.level()I
            static Player first        | Player first                   | static api.Api$Plugin.first:Lapi/Api$Player;
            public static Player first | static Player first            | static api.Api$Plugin.first:Lapi/Api$Player;
            Plugin(String id)          | Plugin(Object id)              | api.Api$Plugin.<init>(Ljava/lang/String;)V
            static long ticks          | static int ticks               | static api.Api$Plugin.ticks()J
            void later                 | void soon                      | static shim.Shim.later(Lapi/Api$Task;)V
            interface Task { void      | static abstract class Task { public abstract void | api.Api$Task as an interface
            void run(int tick)         | void call(int tick)            | api.Api$Task.run(I)V
            void onEnable              | void onStart                   | api.Api$Plugin.onEnable()V
            class Plugin {             | final class Plugin {           | shim.Shim
            Player                     | Person                         | api.Api$Player
            """)
    void aWrongDeclarationTurnsMadangOffAndIsNamed(String declared, String real, String missing) throws Exception {
        StartupCheck check = start(API, PARTS, API.replace(declared, real), _ -> true);

        assertFalse(check.works(Feature.VIDEO));
        assertEquals(1, log.size(), log::toString);
        assertTrue(log.getFirst().startsWith("Turned off all of Madang: "), log::toString);
        assertTrue(log.getFirst().contains(missing), log::toString);
    }

    @Test
    void oneReportNamesEveryFaultAndOnlyTheirFeaturesAreOff() throws Exception {
        String shim = PARTS.replace("greet(Plugin.first)", "greet(null)").replace("Plugin::ticks", "() -> 0");
        String api = API.replace("Player first", "Player second").replace("long ticks", "int ticks");

        StartupCheck check = start(API, shim, api, _ -> true);

        assertTrue(check.works(Feature.GAMES));
        assertEquals(1, log.size(), log::toString);
        String missing = "Missing: static api.Api$Plugin.first:Lapi/Api$Player;, static api.Api$Plugin.ticks()J";
        assertTrue(log.getFirst().endsWith(missing), log::toString);
        assertEquals(
                List.of(
                        "[마당] 꺼진 기능이 있어요: 클릭 감지, 영상. 이유는 logs/latest.log에 적혀 있어요.",
                        "[Madang] Turned off: clicks, video. The reason is in logs/latest.log."),
                Feature.notice(check.off()));

        log.clear();
        assertEquals(
                Set.of(Feature.CLICKS),
                start(API, shim, api, it -> it != Feature.VIDEO).off());
    }

    @Test
    void aSuperclassThatOnlyTheDeclarationsHaveIsFoundOut() throws Exception {
        String api = API.replace(
                "public enum", "public static class Mod extends Plugin { Mod() { super(null); } } public enum");
        String shim = PARTS + "class VideoMod { Plugin widen(Mod mod) { return mod; } }";

        StartupCheck check =
                start(api, shim, api.replace("Mod extends Plugin { Mod() { super(null); }", "Mod {"), _ -> true);

        assertEquals(Set.of(Feature.VIDEO), check.off());
        assertTrue(log.getFirst().contains("VerifyError"), log::toString);
    }

    @Test
    void aProtectedConstructorServesItsSubclass() throws Exception {
        start(API, PARTS, API.replace("public Plugin(", "protected Plugin("), _ -> true);

        assertEquals(List.of(), log);
    }

    @Test
    void aSetUpThatThrowsTurnsItsFeatureOffForGood() throws Exception {
        StartupCheck check = start(API, PARTS, API, _ -> true);

        check.attempt(Feature.VIDEO, () -> {
            throw new AbstractMethodError("render");
        });
        check.attempt(Feature.VIDEO, () -> fail("it was tried again"));

        assertEquals(Set.of(Feature.VIDEO), check.off());
        assertEquals(List.of("Turned off video: java.lang.AbstractMethodError: render"), log);
    }

    @Test
    void aJarWithoutItsListIsOff() {
        StartupCheck check = StartupCheck.run(getClass(), Map.of(), _ -> true, (_, line) -> log.add(line));

        assertFalse(check.works(Feature.MADANG));
        assertTrue(log.getFirst().endsWith("Download it again."), log::toString);
    }

    private StartupCheck start(String declarations, String source, String api, Predicate<Feature> wanted)
            throws Exception {
        Path build = Files.createTempDirectory(folder, "build");
        Path declared = compile(build, "declared", "Api", declarations);
        Path shim = compile(build, "shim", "Shim", source);
        Path real = compile(build, "real", "Api", api);
        ReferenceList.main(
                new String[] {shim.resolve("madang/references.txt").toString(), shim.toString(), declared.toString()});
        try (var game =
                new URLClassLoader(new URL[] {shim.toUri().toURL(), real.toUri().toURL()})) {
            Map<String, Feature> features = Map.of("shim.Clicks", Feature.CLICKS, "shim.Video", Feature.VIDEO);
            return StartupCheck.run(game.loadClass("shim.Entry"), features, wanted, (_, line) -> log.add(line));
        }
    }
}
