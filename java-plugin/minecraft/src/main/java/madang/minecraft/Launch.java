package madang.minecraft;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import madang.bridge.Declarations;
import madang.bridge.Feature;
import madang.bridge.GameClock;
import madang.bridge.Library;
import madang.bridge.LogLevel;
import madang.bridge.StartupCheck;
import org.jspecify.annotations.Nullable;

/**
 * One launch of the game: what works in it, and what the mod's two halves share. It names no class of the game's, so it
 * loads whatever is missing. The library is tried once, here, so that the halves cannot disagree about it.
 */
public final class Launch {
    private static final Map<String, Feature> FEATURES = Map.of(
            "madang.minecraft.server.", Feature.GAMES,
            "madang.minecraft.server.ModScreen", Feature.SCREENS,
            "madang.minecraft.server.ModSidebar", Feature.SIDEBAR,
            "madang.minecraft.server.ModPackets", Feature.CLICKS,
            "madang.minecraft.server.TypedAddress", Feature.TYPED_ADDRESS,
            "madang.minecraft.client.", Feature.VIDEO);

    private static volatile @Nullable Launch current;

    private final String loader;
    private final boolean isClient;
    private final StartupCheck check;
    private final GameClock clock = new GameClock();
    private final Channels channels = new Channels();
    private Path dataFolder = Path.of("");
    private Declarations declared = new Declarations(List.of(), List.of(), List.of());
    private volatile boolean serverFailed;

    private Launch(String loader, boolean isClient, StartupCheck check) {
        this.loader = loader;
        this.isClient = isClient;
        this.check = check;
    }

    /**
     * Checks the jar and loads the library. It never throws.
     *
     * @param own the features of the loader's own classes, as {@link StartupCheck#run} takes them
     */
    public static Launch begin(
            String loader, Map<String, Feature> own, BooleanSupplier onClient, Supplier<Path> configFolder) {
        Map<String, Feature> features = new HashMap<>(FEATURES);
        features.putAll(own);
        boolean isClient = holds(onClient);
        StartupCheck check =
                StartupCheck.run(Launch.class, features, feature -> isClient || feature != Feature.VIDEO, ModLog::log);
        Launch launch = new Launch(loader, isClient, check);
        check.attempt(Feature.MADANG, () -> launch.loadLibrary(configFolder.get()));
        current = launch;
        return launch;
    }

    /** For the client's entry point, which every loader runs after the common one. */
    public static Optional<Launch> current() {
        return Optional.ofNullable(current);
    }

    /** Runs a part of telling someone what is off. That is tried even when all else has failed, and may fail too. */
    public static void tryNotice(Runnable part) {
        try {
            part.run();
        } catch (RuntimeException | LinkageError e) {
            ModLog.log(LogLevel.WARN, "Chat cannot be told what is turned off: " + e);
        }
    }

    /** Such as {@code Fabric}. */
    public String loader() {
        return loader;
    }

    /** Whether this is a player's own game, and not a dedicated server. */
    public boolean isClient() {
        return isClient;
    }

    public StartupCheck check() {
        return check;
    }

    public GameClock clock() {
        return clock;
    }

    public Channels channels() {
        return channels;
    }

    public Path dataFolder() {
        return dataFolder;
    }

    /** Empty where the library has not loaded. */
    public Declarations declared() {
        return declared;
    }

    /** Whether Madang would not start on the latest server, as with a wrong config. The next world tries again. */
    public boolean serverFailed() {
        return serverFailed;
    }

    public void setServerFailed(boolean failed) {
        serverFailed = failed;
    }

    private void loadLibrary(Path configFolder) {
        dataFolder = configFolder.resolve("madang");
        Library.load(dataFolder, ModLog::log)
                .ifPresentOrElse(found -> declared = found, () -> check.turnOff(Feature.MADANG));
    }

    private static boolean holds(BooleanSupplier question) {
        try {
            return question.getAsBoolean();
        } catch (LinkageError e) {
            // The check that follows names what is missing.
            return false;
        }
    }
}
