package madang.bridge;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The library with no server running, for a host that must register its commands and channels before it has one. */
public final class Library {
    private Library() {}

    /** Loads it and returns the names that every server declares, or logs one line that says what to do. */
    public static Optional<Declarations> load(Path dataFolder, BiConsumer<LogLevel, String> log) {
        try {
            Native.load(dataFolder);
            return Optional.of(Wire.declarations(ModNative.builtInDeclarations()));
        } catch (MadangException e) {
            log.accept(LogLevel.ERROR, "Madang is off: " + e.getMessage());
            return Optional.empty();
        }
    }
}
