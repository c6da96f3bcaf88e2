package madang.paper;

import io.papermc.paper.plugin.lifecycle.event.registrar.ReloadableRegistrarEvent.Cause;
import io.papermc.paper.plugin.lifecycle.event.types.LifecycleEvents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.stream.Stream;
import madang.bridge.contract.Client;
import madang.bridge.contract.WorldDriver;
import net.kyori.adventure.text.Component;
import org.bukkit.Material;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.scoreboard.Criteria;
import org.bukkit.scoreboard.Objective;
import org.bukkit.scoreboard.Scoreboard;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.command.brigadier.PaperCommandsMock;
import org.mockbukkit.mockbukkit.plugin.lifecycle.event.LifecycleEventRunnerMock;

/** The finished jar on MockBukkit, over the real API. */
final class PaperDriver implements WorldDriver {
    String serverIp = "127.0.0.1";

    @SuppressWarnings("unchecked") // Inherited from ServerMock.
    final ServerMock server = MockBukkit.mock(new ServerMock() {
        @Override
        public String getIp() {
            return serverIp;
        }
    });

    final PaperWorld world = new PaperWorld(server);
    final Plugin plugin = server.getPluginManager().loadPlugin(MadangPlugin.class, new Object[0]);
    final List<String> complaints = new CopyOnWriteArrayList<>();
    private final List<String> consoleLines = new ArrayList<>();

    PaperDriver() {
        server.addWorld(world);
        world.loadChunk(0, 0);
        world.loadChunk(-1, 0);
        plugin.getLogger().addHandler(new Handler() {
            @Override
            public void publish(LogRecord line) {
                if (line.getLevel().intValue() >= Level.WARNING.intValue()) {
                    complaints.add(line.getMessage());
                }
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
    }

    /** As when the server starts. */
    PaperDriver enable() {
        server.getPluginManager().enablePlugin(plugin);
        askForCommands();
        return this;
    }

    /** As a plugin manager does, on a running server. */
    void enableLate() {
        server.getPluginManager().enablePlugin(plugin);
        tick();
    }

    /** What Paper does once every plugin is enabled, and at each {@code /reload}. */
    void askForCommands() {
        LifecycleEventRunnerMock.INSTANCE.callReloadableRegistrarEvent(
                LifecycleEvents.COMMANDS, PaperCommandsMock.INSTANCE, Plugin.class, Cause.INITIAL);
    }

    void configure(String toml) throws IOException {
        Path folder = Files.createDirectories(plugin.getDataFolder().toPath());
        Files.writeString(folder.resolve("config.toml"), toml);
    }

    @Override
    public PaperClient join(String name, String locale, boolean operator) {
        return new PaperClient(server, name, locale, operator);
    }

    @Override
    public void tick() {
        server.getScheduler().performOneTick();
    }

    @Override
    public void console(String line) {
        server.getCommandMap().dispatch(server.getConsoleSender(), line);
    }

    @Override
    public List<String> consoleLines() {
        Stream.generate(server.getConsoleSender()::nextMessage)
                .takeWhile(line -> line != null)
                .forEach(consoleLines::add);
        return consoleLines;
    }

    @Override
    public void addObjective(String name) {
        board().registerNewObjective(name, Criteria.DUMMY, Component.text(name));
    }

    @Override
    public void setScore(String objective, String holder, int value) {
        board().getObjective(objective).getScore(holder).setScore(value);
    }

    @Override
    public OptionalInt scoreOf(String objective, String holder) {
        Objective found = board().getObjective(objective);
        return found != null && found.getScore(holder).isScoreSet()
                ? OptionalInt.of(found.getScore(holder).getScore())
                : OptionalInt.empty();
    }

    @Override
    public void stopMadang() {
        server.getPluginManager().disablePlugin(plugin);
    }

    @Override
    public void close() {
        MockBukkit.unmock();
    }

    @Override
    public void placeStone(int x, int y, int z) {
        world.getBlockAt(x, y, z).setType(Material.STONE);
    }

    @Override
    public void move(Client client, double x, double y, double z) {
        PaperPlayer player = ((PaperClient) client).player;
        player.setLocation(player.getLocation().set(x, y, z));
    }

    @Override
    public float yawOf(Client client) {
        return ((PaperClient) client).player.getYaw();
    }

    @Override
    @SuppressWarnings({"deprecation", "removal"}) // Only the server is meant to make the event.
    public void damage(Client client) {
        DamageSource fall = DamageSource.builder(DamageType.FALL).build();
        new EntityDamageEvent(((PaperClient) client).player, EntityDamageEvent.DamageCause.FALL, fall, 1).callEvent();
    }

    private Scoreboard board() {
        return server.getScoreboardManager().getMainScoreboard();
    }
}
