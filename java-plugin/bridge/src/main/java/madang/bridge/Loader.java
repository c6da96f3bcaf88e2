package madang.bridge;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Gets the library into this JVM, or throws one line that names the system, the cause and the remedy.
 *
 * <p>Each load unpacks under a fresh name, because a JVM refuses a file that another class loader has loaded, and
 * overwriting a loaded one crashes whoever has it mapped. The data folder comes first, as temp folders are often
 * {@code noexec} or tiny.
 *
 * @param override the file that {@code -Dmadang.library} names
 * @param link {@link System#load}
 */
record Loader(
        NativeSystem system, ClassLoader jar, @Nullable String override, Path tempFolder, Consumer<String> link) {
    private static final String PREFIX = "madang-native-";
    /** A younger copy may be one that another server is about to load. */
    private static final Duration ABANDONED_AFTER = Duration.ofMinutes(10);

    /** In glibc's words. */
    private static final String UNMAPPABLE = "failed to map segment";

    private static final String NOEXEC = "the system will not run it, which usually means that the folder is noexec";
    private static final String BUILD_IT =
            "build the library for this system (cargo build --release -p madang-ffi, with --features client for the "
                    + "mod's video) and start Java with -Dmadang.library=FILE";

    static Loader forThisJvm() {
        return new Loader(
                NativeSystem.current(),
                Objects.requireNonNull(Loader.class.getClassLoader()),
                System.getProperty("madang.library"),
                Path.of(System.getProperty("java.io.tmpdir")),
                file -> System.load(file));
    }

    static void checkAbi(IntSupplier library) {
        String found;
        try {
            int version = library.getAsInt();
            if (version == Native.ABI_VERSION) {
                return;
            }
            found = "speaks ABI " + version;
        } catch (UnsatisfiedLinkError e) {
            found = "is not Madang's";
        }
        throw failure(
                NativeSystem.current(),
                "it " + found + ", and this jar needs ABI " + Native.ABI_VERSION,
                "remove -Dmadang.library, or point it at a library of the same release");
    }

    void load(Path dataFolder) {
        try {
            if (override == null) {
                PackedLibrary library = packed();
                loadCopy(dataFolder, library.fileName(), library::writeTo);
            } else {
                loadOverride(dataFolder, override);
            }
        } catch (IllegalCallerException e) {
            throw failure("this JVM denies native access", "start Java with --enable-native-access=ALL-UNNAMED");
        }
    }

    private PackedLibrary packed() {
        List<PackedLibrary> libraries;
        try {
            libraries = PackedLibrary.in(jar);
        } catch (IOException e) {
            throw failure("this jar's libraries cannot be read (" + e + ")", "download the jar again");
        }
        List<String> systems = libraries.stream().map(PackedLibrary::system).toList();
        if (!systems.contains(system.name())) {
            throw failure("this jar holds libraries only for " + String.join(", ", systems), remedyForMissing(systems));
        }
        return libraries.get(systems.indexOf(system.name()));
    }

    private String remedyForMissing(List<String> systems) {
        // Both a 32-bit Java and an ARM one have an x86-64 twin that the same Windows runs.
        if (system.isWindows() && systems.contains("windows-x86_64")) {
            return "use a 64-bit (x64) Java";
        }
        return systems.size() == 1 ? "use a release's jar that has no system in its name, or " + BUILD_IT : BUILD_IT;
    }

    private void loadOverride(Path dataFolder, String name) {
        String remedy = "correct -Dmadang.library, or remove it";
        try {
            Path file = Path.of(name).toAbsolutePath();
            if (!Files.isRegularFile(file)) {
                throw failure(file + " is not a file", remedy);
            }
            if (Elf.isCutShort(file)) {
                throw failure(file + " is cut short", "copy it again");
            }
            try {
                link.accept(file.toString());
            } catch (UnsatisfiedLinkError e) {
                if (!String.valueOf(e.getMessage()).contains("another classloader")) {
                    throw e;
                }
                loadCopy(dataFolder, file.getFileName().toString(), copy -> {
                    try (OutputStream out = Files.newOutputStream(copy)) {
                        Files.copy(file, out);
                    }
                });
            }
        } catch (IOException | InvalidPathException | UnsatisfiedLinkError e) {
            String cause = String.valueOf(e.getMessage());
            throw cause.contains(UNMAPPABLE)
                    ? failure("at " + name + ", " + NOEXEC, "move it to a folder that is not")
                    : failure(cause, remedy);
        }
    }

    private void loadCopy(Path dataFolder, String fileName, Source source) {
        Map<String, StringJoiner> foldersByCause = new LinkedHashMap<>();
        for (Path folder : List.of(dataFolder.resolve("native"), tempFolder)) {
            try {
                loadCopyIn(folder.toAbsolutePath(), fileName, source);
                return;
            } catch (IOException | UnsatisfiedLinkError e) {
                foldersByCause
                        .computeIfAbsent(describe(e), cause -> new StringJoiner(" and in ", "in ", ", " + cause))
                        .add(folder.toString());
            }
        }
        String cause = foldersByCause.values().stream().map(String::valueOf).collect(joining("; "));
        throw failure(cause, remedyFor(cause));
    }

    /** A file system's exception often has only a path for its message, and says the rest by its name. */
    private static String describe(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        if (message.contains(UNMAPPABLE)) {
            return NOEXEC;
        }
        return failure instanceof FileSystemException ? failure.toString() : message;
    }

    private void loadCopyIn(Path folder, String fileName, Source source) throws IOException {
        Files.createDirectories(folder);
        sweep(folder);
        Path copy = Files.createTempFile(folder, PREFIX, "-" + fileName);
        try {
            source.writeTo(copy);
            link.accept(copy.toString());
        } finally {
            // A loaded library outlives its file. Only Windows refuses, and leaves the copy to a later sweep.
            delete(copy);
        }
    }

    private static void sweep(Path folder) {
        Instant abandoned = Instant.now().minus(ABANDONED_AFTER);
        try (DirectoryStream<Path> copies = Files.newDirectoryStream(folder, PREFIX + "*")) {
            for (Path copy : copies) {
                if (Files.isRegularFile(copy, LinkOption.NOFOLLOW_LINKS)
                        && Files.getLastModifiedTime(copy).toInstant().isBefore(abandoned)) {
                    delete(copy);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            // Another server is sweeping too, or the folder cannot be listed. Neither stops a load.
        }
    }

    private static void delete(Path copy) {
        try {
            Files.deleteIfExists(copy);
        } catch (IOException e) {
            // It is in use, or someone else's.
        }
    }

    private String remedyFor(String cause) {
        if (cause.contains(PackedLibrary.DAMAGED)) {
            return "download the jar again";
        }
        if (cause.contains("GLIBC_") || cause.contains("symbol not found") || cause.contains("ld-linux")) {
            return "move to a newer system image, or " + BUILD_IT;
        }
        if (cause.contains("No space left") || cause.contains("not enough space") || cause.contains("quota")) {
            return "free some space in one of those folders";
        }
        if (system.isWindows()) {
            // Java hands Windows the path in the system's code page, which may have no Hangul.
            return "let the antivirus allow it, or name a writable folder with an ASCII path in -Djava.io.tmpdir=DIR";
        }
        return "make one of those folders writable and not noexec, or name another with -Djava.io.tmpdir=DIR";
    }

    private MadangException failure(String cause, String remedy) {
        return failure(system, cause, remedy);
    }

    private static MadangException failure(NativeSystem system, String cause, String remedy) {
        return new MadangException("its native library cannot be loaded on %s with Java %d: %s. To fix it, %s."
                .formatted(system.name(), Runtime.version().feature(), cause.replaceAll("\\R", " "), remedy));
    }

    private interface Source {
        void writeTo(Path file) throws IOException;
    }
}
