package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.condition.OS;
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
    void twoServersUnpackIntoOneFolderAtOnceBesideAHalfWrittenCopy() throws Exception {
        cutInHalf(Files.move(ownLibrary(), folder.resolve("madang-native-1-libmadang_ffi.so")));
        List<Process> servers = new ArrayList<>();
        for (String name : List.of("lobby", "survival")) {
            Path data = Files.createDirectory(folder.resolve(name));
            // With this in the way, each falls back to the temp folder.
            Files.createFile(data.resolve("native"));
            servers.add(start(data, NATIVE_ACCESS, "-Djava.io.tmpdir=" + folder));
        }

        for (Process server : servers) {
            assertEquals(List.of("played", "played"), outputOf(server));
        }
    }

    @Test
    void twoClassLoadersShareOneOverride() throws Exception {
        String override = "-Dmadang.library=" + ownLibrary();
        // No packed library would do for this CPU.
        assertEquals(List.of("played", "played"), run(NATIVE_ACCESS, "-Dos.arch=vax", override));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aHalfCopiedOverrideGetsOneLineAndTheJvmGoesOn() throws Exception {
        Path own = ownLibrary();
        cutInHalf(own);
        assertEachStartSays(run(NATIVE_ACCESS, "-Dmadang.library=" + own), "is cut short", "copy it again");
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

    private Path ownLibrary() throws IOException {
        String system = NativeSystem.current().name();
        PackedLibrary packed = PackedLibrary.in(getClass().getClassLoader()).stream()
                .filter(library -> library.system().equals(system))
                .findFirst()
                .orElseThrow();
        Path own = folder.resolve("내 " + packed.fileName());
        packed.writeTo(own);
        return own;
    }

    private static void cutInHalf(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.truncate(channel.size() / 2);
        }
    }

    private List<String> run(String... flags) throws Exception {
        return outputOf(start(folder.resolve("내 서버/plugins/마당"), flags));
    }

    private static Process start(Path data, String... flags) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-Xcheck:jni", "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(flags));
        command.addAll(List.of(Reloader.class.getName(), data.toString()));
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    private static List<String> outputOf(Process jvm) throws Exception {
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
