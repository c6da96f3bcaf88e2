package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;

/** Loading the real library, which a class loader does only once: so each test has a JVM of its own. */
@Timeout(180)
final class FreshJvmTest {
    private static final String NATIVE_ACCESS = "--enable-native-access=ALL-UNNAMED";

    @TempDir
    Path folder;

    @Test
    void twoClassLoadersEachLoadItFromAKoreanPathWithSpaces() throws Exception {
        String noTempFolder = "-Djava.io.tmpdir=" + Files.createFile(folder.resolve("file"));
        List<String> output = run(NATIVE_ACCESS, noTempFolder);
        output.removeIf(line -> line.contains("java.io.tmpdir directory does not exist"));
        assertEquals(List.of("played", "played"), output);
    }

    @Test
    void twoClassLoadersShareOneOverride() throws Exception {
        String system = NativeSystem.current().name();
        PackedLibrary packed = PackedLibrary.in(getClass().getClassLoader()).stream()
                .filter(library -> library.system().equals(system))
                .findFirst()
                .orElseThrow();
        Path own = folder.resolve("내 " + packed.fileName());
        packed.writeTo(own);

        // No packed library would do for this CPU.
        assertEquals(List.of("played", "played"), run(NATIVE_ACCESS, "-Dos.arch=vax", "-Dmadang.library=" + own));
    }

    @Test
    void anUnsupportedSystemGetsOneLineAndTheJvmGoesOn() throws Exception {
        assertEachStartSays(run("-Dos.arch=vax"), "-vax", "holds libraries only for", "-Dmadang.library=FILE");
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_24)
    void deniedNativeAccessGetsOneLineAndTheJvmGoesOn() throws Exception {
        assertEachStartSays(
                run("--illegal-native-access=deny"), NativeSystem.current().name(), NATIVE_ACCESS);
    }

    private static void assertEachStartSays(List<String> output, String... parts) {
        assertEquals(2, output.size(), output::toString);
        for (String part : parts) {
            assertTrue(output.stream().allMatch(line -> line.contains(part)), output::toString);
        }
    }

    private List<String> run(String... flags) throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-Xcheck:jni", "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(flags));
        command.addAll(List.of(
                Reloader.class.getName(), folder.resolve("내 서버/plugins/마당").toString()));
        Process jvm = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(jvm.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, jvm.waitFor(), output);
        return new ArrayList<>(
                output.lines().filter(line -> !line.startsWith("Picked up ")).toList());
    }

    /** Runs a plugin twice, each time in a new class loader, as a plugin reload does. */
    public static final class Reloader {
        public static void main(String[] arguments) throws Exception {
            List<URL> classPath = new ArrayList<>();
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                classPath.add(Path.of(entry).toUri().toURL());
            }
            // Both stay open: a collected class loader would give its library back.
            try (URLClassLoader first = isolated(classPath);
                    URLClassLoader second = isolated(classPath)) {
                for (ClassLoader loader : List.of(first, second)) {
                    Object plugin = loader.loadClass(Plugin.class.getName())
                            .getConstructor()
                            .newInstance();
                    Consumer.class.getMethod("accept", Object.class).invoke(plugin, Path.of(arguments[0]));
                }
            }
        }

        private static URLClassLoader isolated(List<URL> classPath) {
            return new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        }

        private Reloader() {}
    }

    /** Opens a room and prints that it did, or prints what Madang complained of. */
    public static final class Plugin implements Consumer<Path> {
        @Override
        public void accept(Path dataFolder) {
            try (FakeHost host = new FakeHost()) {
                if (host.tryStart(dataFolder)) {
                    FakePlayer alex = host.join("Alex", "en_us", false);
                    alex.command("ysc");
                    host.tick();
                    alex.bossBar().ifPresent(bar -> System.out.println("played"));
                }
                host.complaints().forEach(System.out::println);
            }
        }
    }
}
