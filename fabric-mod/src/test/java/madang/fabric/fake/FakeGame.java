package madang.fabric.fake;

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
import net.fabricmc.fabric.api.command.v2.CommandRegistrationCallback;
import net.fabricmc.fabric.api.entity.event.v1.ServerLivingEntityEvents;
import net.fabricmc.fabric.api.event.Event;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLifecycleEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.fabricmc.fabric.api.message.v1.ServerMessageEvents;
import net.fabricmc.fabric.api.networking.v1.ServerConfigurationConnectionEvents;
import net.fabricmc.fabric.api.networking.v1.ServerPlayConnectionEvents;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.ComponentSerialization;
import net.minecraft.resources.Identifier;
import net.minecraft.server.permissions.Permission;
import net.minecraft.server.permissions.Permissions;

/** One launch of the game, with no mod initialised yet: fresh events, a config folder and a log. */
public final class FakeGame {
    public static FakeGame current;

    private static final Logger LOG = Logger.getLogger("Madang");

    public final Path configDir;
    public final FakeNetwork network = new FakeNetwork();
    public final FakeNetwork clientbound = new FakeNetwork();
    public final List<String> complaints = new CopyOnWriteArrayList<>();

    static {
        Event.DEFAULT_PHASE = Identifier.parse("fabric:default");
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

    private FakeGame(Path configDir) {
        this.configDir = configDir;
    }

    public static FakeGame launch(Path configDir) {
        FakeEvent.listeners(CommandRegistrationCallback.EVENT).clear();
        ServerLifecycleEvents.SERVER_STARTED = new FakeEvent<>();
        ServerLifecycleEvents.SERVER_STOPPING = new FakeEvent<>();
        ServerTickEvents.END_SERVER_TICK = new FakeEvent<>();
        ServerConfigurationConnectionEvents.CONFIGURE = new FakeEvent<>();
        ServerPlayConnectionEvents.JOIN = new FakeEvent<>();
        ServerPlayConnectionEvents.DISCONNECT = new FakeEvent<>();
        ServerMessageEvents.ALLOW_CHAT_MESSAGE = new FakeEvent<>();
        ServerLivingEntityEvents.ALLOW_DAMAGE = new FakeEvent<>();
        ServerLivingEntityEvents.AFTER_DAMAGE = new FakeEvent<>();
        current = new FakeGame(configDir);
        return current;
    }

    public void write(String file, String text) throws IOException {
        Files.writeString(Files.createDirectories(configDir.resolve("madang")).resolve(file), text);
    }
}
