package madang.minecraft.fake;

import com.mojang.serialization.Codec;
import com.mojang.serialization.DataResult;
import com.mojang.serialization.DynamicOps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.ComponentSerialization;
import net.minecraft.server.permissions.Permission;
import net.minecraft.server.permissions.Permissions;

/** One launch of the game, with no mod initialised yet: a loader, a config folder and a log. */
public final class FakeGame {
    public static FakeGame current;

    private static final Logger LOG = Logger.getLogger("Madang");

    public final Path configDir;
    public final FakeLoader loader;
    public final FakeNetwork network = new FakeNetwork();
    public final FakeNetwork clientbound = new FakeNetwork();
    public final List<String> complaints = new CopyOnWriteArrayList<>();
    public boolean isClient;

    static {
        Permissions.COMMANDS_GAMEMASTER = new Permission() {};
        ComponentSerialization.CODEC = new Codec<>() {
            @Override
            public <T> DataResult<Component> parse(DynamicOps<T> ops, T json) {
                return () -> new FakeText(json.toString());
            }
        };
        LOG.addHandler(new Handler() {
            @Override
            public void publish(LogRecord line) {
                if (line.getLevel().intValue() >= Level.WARNING.intValue()) {
                    current.complaints.add(line.getMessage());
                }
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
    }

    private FakeGame(Path configDir, FakeLoader loader) {
        this.configDir = configDir;
        this.loader = loader;
    }

    public static FakeGame launch(Path configDir, FakeLoader loader) {
        current = new FakeGame(configDir, loader);
        return current;
    }

    public void write(String file, String text) throws IOException {
        Files.writeString(Files.createDirectories(configDir.resolve("madang")).resolve(file), text);
    }
}
