package madang.minecraft.fake;

import com.mojang.brigadier.CommandDispatcher;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import madang.bridge.contract.Client;
import madang.bridge.contract.WorldDriver;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.core.BlockPos;
import net.minecraft.network.chat.ChatType;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.ServerScoreboard;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.ServerConnectionListener;
import net.minecraft.server.permissions.PermissionSet;
import net.minecraft.server.players.NameAndId;
import net.minecraft.server.players.PlayerList;
import net.minecraft.world.entity.Entity;

/** A server that has its loader fire events in the game's order: commands, start, ticks, stop. */
public final class FakeServer extends MinecraftServer implements WorldDriver {
    public final CommandDispatcher<CommandSourceStack> commands = new CommandDispatcher<>();
    public String singlePlayerOwner = "";
    public boolean published;
    public String localIp;
    /** The channel of whoever joins, in place of one with no other end. */
    public Channel nextChannel;

    final FakeLoader loader = FakeGame.current.loader;
    final Set<String> operators = new HashSet<>();
    final List<FakeConnection> online = new ArrayList<>();
    final FakeLevel overworld = new FakeLevel(online);
    private final FakeScoreboard scoreboard = new FakeScoreboard();
    private final List<String> consoleLines = new ArrayList<>();
    private final ServerConnectionListener ports = new ServerConnectionListener();
    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();

    public FakeServer(ChannelFuture... listening) {
        for (ChannelFuture port : listening) {
            ports.add(port);
        }
        loader.start(this, commands);
    }

    /** Waits for a task and runs it, which a paused server does although it does not tick. */
    public void runTask() throws InterruptedException {
        tasks.take().run();
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    @Override
    public ServerConnectionListener getConnection() {
        return ports;
    }

    /** Runs a command for a source that is, or is not, an entity and an operator. */
    public int run(String line, Entity entity, boolean operator) {
        return run(line, source(entity, operator));
    }

    private int run(String line, CommandSourceStack source) {
        try {
            return commands.execute(line, source);
        } catch (Exception e) {
            throw new AssertionError("/" + line, e);
        }
    }

    static CommandSourceStack source(Entity entity, boolean operator) {
        return new CommandSourceStack() {
            @Override
            public Entity getEntity() {
                return entity;
            }

            @Override
            public PermissionSet permissions() {
                return _ -> operator;
            }
        };
    }

    @Override
    public Commands getCommands() {
        return new Commands() {
            @Override
            public void performPrefixedCommand(CommandSourceStack source, String line) {
                run(line, source);
            }
        };
    }

    @Override
    public CommandSourceStack createCommandSourceStack() {
        return source(null, true);
    }

    @Override
    public ServerScoreboard getScoreboard() {
        return scoreboard;
    }

    @Override
    public PlayerList getPlayerList() {
        return new PlayerList() {
            @Override
            public boolean isOp(NameAndId player) {
                return operators.contains(player.name());
            }

            @Override
            public List<ServerPlayer> getPlayers() {
                return online.stream().map(connection -> connection.player).toList();
            }
        };
    }

    @Override
    public String getServerVersion() {
        return "26.2";
    }

    @Override
    public boolean isSingleplayerOwner(NameAndId player) {
        return player.name().equals(singlePlayerOwner);
    }

    @Override
    public boolean isSingleplayer() {
        return !singlePlayerOwner.isEmpty();
    }

    @Override
    public boolean isPublished() {
        return published;
    }

    @Override
    public String getLocalIp() {
        return localIp;
    }

    @Override
    public void logChatMessage(Component message, ChatType.Bound type, String tag) {
        sendSystemMessage(message);
    }

    @Override
    public void sendSystemMessage(Component message) {
        consoleLines.add(FakeText.json(message));
    }

    @Override
    public FakeConnection join(String name, String locale, boolean operator) {
        if (operator) {
            operators.add(name);
        }
        FakeConnection connection = loader.connect(this, name);
        connection.player = loader.spawn(connection);
        online.add(connection);
        loader.join(this, connection);
        // Later than the join, as when a player changes it in their options.
        connection.language = locale;
        return connection;
    }

    @Override
    public void tick() {
        loader.tick(this);
    }

    @Override
    public void console(String line) {
        run(line, null, true);
    }

    @Override
    public List<String> consoleLines() {
        return consoleLines;
    }

    @Override
    public void addObjective(String name) {
        scoreboard.objectives.put(name, new FakeScoreboard.Scores());
    }

    @Override
    public void setScore(String objective, String holder, int value) {
        scoreboard.objectives.get(objective).byHolder.put(holder, value);
    }

    @Override
    public OptionalInt scoreOf(String objective, String holder) {
        FakeScoreboard.Scores scores = scoreboard.objectives.getOrDefault(objective, new FakeScoreboard.Scores());
        return Stream.ofNullable(scores.byHolder.get(holder))
                .mapToInt(score -> score)
                .findAny();
    }

    @Override
    public void stopMadang() {
        loader.stop(this);
    }

    @Override
    public void close() {
        stopMadang();
        List.copyOf(online).forEach(FakeConnection::quit);
    }

    @Override
    public void placeStone(int x, int y, int z) {
        overworld.stone.add(new BlockPos(x, y, z));
    }

    @Override
    public void move(Client client, double x, double y, double z) {
        FakePlayer player = ((FakeConnection) client).entity();
        player.x = x;
        player.y = y;
        player.z = z;
    }

    @Override
    public float yawOf(Client client) {
        return ((FakeConnection) client).entity().yaw;
    }

    @Override
    public void damage(Client client) {
        loader.damaged(((FakeConnection) client).entity());
    }
}
