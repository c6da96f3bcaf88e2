package madang.fabric.fake;

import static madang.fabric.fake.FakeEvent.listeners;

import com.mojang.brigadier.CommandDispatcher;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import madang.bridge.contract.Client;
import madang.bridge.contract.WorldDriver;
import net.fabricmc.fabric.api.command.v2.CommandRegistrationCallback;
import net.fabricmc.fabric.api.entity.event.v1.ServerLivingEntityEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLifecycleEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.fabricmc.fabric.api.networking.v1.ServerPlayConnectionEvents;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.core.BlockPos;
import net.minecraft.network.chat.ChatType;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.ServerScoreboard;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.permissions.PermissionSet;
import net.minecraft.server.players.NameAndId;
import net.minecraft.server.players.PlayerList;
import net.minecraft.world.entity.Entity;

/** A server that fires Fabric's events in the game's order: commands, start, ticks, stop. */
public final class FakeServer extends MinecraftServer implements WorldDriver {
    public final CommandDispatcher<CommandSourceStack> commands = new CommandDispatcher<>();
    public String singlePlayerOwner = "";
    public boolean published;
    public String localIp;

    final Set<String> operators = new HashSet<>();
    final List<FakeConnection> online = new ArrayList<>();
    final FakeLevel overworld = new FakeLevel(online);
    private final FakeScoreboard scoreboard = new FakeScoreboard();
    private final List<String> consoleLines = new ArrayList<>();

    public FakeServer() {
        listeners(CommandRegistrationCallback.EVENT).forEach(mod -> mod.register(commands, null, null));
        listeners(ServerLifecycleEvents.SERVER_STARTED).forEach(mod -> mod.onServerStarted(this));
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
        FakeConnection connection = new FakeConnection(this, name);
        online.add(connection);
        listeners(ServerPlayConnectionEvents.JOIN).forEach(mod -> mod.onPlayReady(connection, null, this));
        // Later than the join, as when a player changes it in their options.
        connection.language = locale;
        return connection;
    }

    @Override
    public void tick() {
        listeners(ServerTickEvents.END_SERVER_TICK).forEach(mod -> mod.onEndTick(this));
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
        listeners(ServerLifecycleEvents.SERVER_STOPPING).forEach(mod -> mod.onServerStopping(this));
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
        for (var mod : listeners(ServerLivingEntityEvents.AFTER_DAMAGE)) {
            mod.afterDamage(((FakeConnection) client).entity(), null, 1, 1, false);
        }
    }
}
