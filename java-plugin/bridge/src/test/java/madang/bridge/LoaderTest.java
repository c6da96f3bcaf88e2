package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The loader's choices, with a jar of stand-in libraries. {@link FreshJvmTest} has it load the real one. */
final class LoaderTest {
    private static final String INDEX = "madang/native/index.txt";
    private static final String LIBRARY = "madang/native/linux-x86_64/lib.so";

    private final Map<String, byte[]> entries = new LinkedHashMap<>();
    private final List<Path> linked = new ArrayList<>();
    private final List<String> contents = new ArrayList<>();

    @TempDir
    Path plugins;

    @TempDir
    Path data;

    @TempDir
    Path temp;

    /** Each stand-in holds its system's name. */
    @BeforeEach
    void pack() {
        StringBuilder index = new StringBuilder();
        for (String system : List.of("linux-x86_64", "linux-x86_64-musl", "windows-x86_64")) {
            byte[] library = system.getBytes(UTF_8);
            CRC32 checksum = new CRC32();
            checksum.update(library);
            entries.put("madang/native/" + system + "/lib.so", library);
            index.append("%s lib.so %s\n".formatted(system, checksum.getValue()));
        }
        entries.put(INDEX, index.toString().getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, /usr/lib/libc.so.6, linux-x86_64",
        "Linux, aarch64, /lib/ld-musl-aarch64.so.1, linux-aarch64-musl",
        "Mac OS X, aarch64, '', macos-aarch64",
        "Mac OS X, x86_64, '', macos-x86_64",
        "Windows Server 2022, amd64, '', windows-x86_64",
        "FreeBSD, amd64, '', freebsd-x86_64"
    })
    void systemsAreToldApart(String os, String cpu, String mapped, String name) {
        assertEquals(name, NativeSystem.of(os, cpu, mapped).name());
    }

    @Test
    void eachLoadUnpacksTheSystemsOwnLibraryUnderAFreshNameAndLeavesNoFile() throws IOException {
        load("linux-x86_64-musl", null, this::link);
        load("linux-x86_64", null, this::link);

        assertEquals(List.of("linux-x86_64-musl", "linux-x86_64"), contents);
        assertEquals(data.resolve("native"), linked.getFirst().getParent());
        assertNotEquals(linked.getFirst(), linked.getLast());
        assertEquals(List.of(), filesIn(data.resolve("native")));
    }

    @Test
    void onlyOldCopiesOfOursAreSwept() throws IOException {
        Path folder = Files.createDirectory(data.resolve("native"));
        Files.createFile(folder.resolve("madang-native-young"));
        for (String old : List.of("madang-native-old", "notes.txt")) {
            Files.setLastModifiedTime(Files.createFile(folder.resolve(old)), FileTime.fromMillis(0));
        }

        load("linux-x86_64", null, this::link);

        assertEquals(List.of("madang-native-young", "notes.txt"), filesIn(folder));
    }

    @Test
    void aNoexecDataFolderFallsBackToTheTempFolder() throws IOException {
        load("linux-x86_64", null, file -> {
            if (Path.of(file).startsWith(data)) {
                throw new UnsatisfiedLinkError("failed to map segment from shared object");
            }
            link(file);
        });
        assertEquals(temp, linked.getFirst().getParent());
    }

    @Test
    void noexecIsNamedAsTheCauseOnce() throws IOException {
        Consumer<String> noexec = file -> {
            throw new UnsatisfiedLinkError(file + ": failed to map segment from shared object");
        };
        String both = "in " + data.resolve("native") + " and in " + temp + ", the system will not run it";
        assertRefused(() -> load("linux-x86_64", null, noexec), both, "-Djava.io.tmpdir");

        Path own = Files.writeString(temp.resolve("own.so"), "own");
        assertRefused(() -> load("linux-x86_64", own.toString(), noexec), own.toString(), "noexec", "move it");
    }

    @Test
    void whenBothFoldersFailBothAreNamed() {
        Executable load = () -> load("linux-x86_64", null, file -> {
            throw new UnsatisfiedLinkError("version `GLIBC_2.29' not found\n(required by lib.so)");
        });
        assertRefused(load, "linux-x86_64", data.toString(), temp.toString(), "GLIBC_2.29", "newer system");
    }

    @Test
    void aLibraryThatIsCutShortChangedOrMissingIsNeverLinked() {
        byte[] whole = entries.get(LIBRARY);
        byte[] changed = whole.clone();
        changed[5] ^= 1;
        for (byte[] broken : List.of(Arrays.copyOf(whole, 7), new byte[0], changed)) {
            entries.put(LIBRARY, broken);
            assertRefused(() -> load("linux-x86_64", null, this::link), "checksum", "download the jar again");
        }
        entries.remove(LIBRARY);
        assertRefused(() -> load("linux-x86_64", null, this::link), "damaged", "download the jar again");
        assertEquals(List.of(), linked);
    }

    @Test
    void aLibraryThatCannotBeInflatedIsNeverLinked() throws IOException {
        Path jar = jar();
        byte[] bytes = Files.readAllBytes(jar);
        // The first entry's data follows its 30-byte header and its name. Deflate has no block of this type.
        bytes[30 + LIBRARY.length()] = 0b111;
        Files.write(jar, bytes);

        assertRefused(() -> load(jar, "linux-x86_64", null, this::link), "ZipException", "download the jar again");
        assertEquals(List.of(), linked);
    }

    @Test
    void aDamagedIndexIsReported() {
        entries.put(INDEX, "linux-x86_64 lib.so".getBytes(UTF_8));
        assertRefused(() -> load("linux-x86_64", null, this::link), "damaged", "download the jar again");
    }

    @Test
    void anotherSystemsSmallJarPointsToTheJarForAll() {
        entries.put(INDEX, "macos-aarch64 lib.dylib 1".getBytes(UTF_8));
        assertRefused(() -> load("linux-x86_64", null, this::link), "only for macos-aarch64", "no system in its name");
    }

    @ParameterizedTest
    @CsvSource({"windows-x86, 64-bit", "windows-aarch64, x64", "linux-riscv64, -Dmadang.library=FILE"})
    void aSystemWithoutALibraryGetsItsOwnRemedy(String system, String remedy) {
        assertRefused(() -> load(system, null, this::link), system, "only for linux-x86_64, ", remedy);
    }

    @Test
    void anOverrideIsLoadedInPlaceEvenOnAnUnsupportedSystem() throws IOException {
        Path own = Files.writeString(temp.resolve("own.so"), "own");

        load("freebsd-x86_64", own.toString(), this::link);

        assertEquals(List.of(own), linked);
        assertRefused(() -> load("linux-x86_64", own + "x", this::link), "own.sox is not a file", "-Dmadang.library");
    }

    @Test
    void aLibraryOfAnotherReleaseIsRefused() {
        String system = NativeSystem.current().name();
        assertRefused(() -> Loader.checkAbi(() -> 99), system, "speaks ABI 99", "needs ABI " + Native.ABI_VERSION);
    }

    private Path jar() throws IOException {
        Path jar = Files.createTempFile(plugins, "madang", ".jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return jar;
    }

    private void load(String system, String override, Consumer<String> link) throws IOException {
        load(jar(), system, override, link);
    }

    private void load(Path jar, String system, String override, Consumer<String> link) throws IOException {
        try (URLClassLoader resources =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            new Loader(new NativeSystem(system), resources, override, temp, link).load(data);
        }
    }

    private void link(String file) {
        try {
            linked.add(Path.of(file));
            contents.add(Files.readString(Path.of(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    private static void assertRefused(Executable load, String... parts) {
        String message = assertThrows(MadangException.class, load).getMessage();
        assertEquals(1, message.lines().count(), message);
        for (String part : parts) {
            assertTrue(message.contains(part), message);
        }
    }
}
