package madang.minecraft.server;

import com.mojang.brigadier.CommandDispatcher;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import madang.bridge.Declarations;
import madang.bridge.Failures;
import madang.bridge.Feature;
import madang.minecraft.Launch;
import madang.minecraft.ModLog;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.network.chat.ChatType;
import net.minecraft.network.chat.PlayerChatMessage;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.ServerConfigurationPacketListenerImpl;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Takes a loader's events. Single player runs one server after another, so a loader subscribes once, and this passes
 * each event to the server that is running, if any. No method throws.
 */
public final class ServerHalf {
    private final Launch launch;
    private final ServerLoader loader;
    private final Failures failures = new Failures(ModLog::log);
    private volatile Optional<ModServer> running = Optional.empty();

    public ServerHalf(Launch launch, ServerLoader loader) {
        this.launch = launch;
        this.loader = loader;
    }

    /** Commands are built before their server, so that a datapack's functions can use them. */
    public void registerCommands(CommandDispatcher<CommandSourceStack> dispatcher) {
        launch.check()
                .attempt(
                        Feature.GAMES,
                        () -> new ModCommands(launch.declared().commands(), () -> running).register(dispatcher));
    }

    public void started(MinecraftServer server) {
        launch.check().attempt(Feature.GAMES, () -> running = ModServer.start(launch, loader, server));
        launch.setServerFailed(running.isEmpty());
    }

    public void stopping() {
        forward("stop", ModServer::stop);
        running = Optional.empty();
    }

    public void tick() {
        forward("run a tick", ModServer::tick);
    }

    /** A client is being configured, and may still be turned away. */
    public void admit(ServerConfigurationPacketListenerImpl connection) {
        forward("check a login", server -> server.admit(connection));
    }

    public void join(ServerGamePacketListenerImpl connection) {
        forward("take in a player", server -> server.join(connection));
    }

    public void quit(ServerGamePacketListenerImpl connection) {
        forward("let a player go", server -> server.quit(connection));
    }

    /** Something is about to be hurt, unless a mod or its armour prevents that. */
    public void struck(Entity victim, DamageSource source) {
        forward("note a blow", server -> server.struck(victim, source.getEntity()));
    }

    public void damaged(Entity victim) {
        forward("note damage", server -> server.damaged(victim));
    }

    /** Returns whether the game should go on to show the line to everyone. */
    public boolean signedChat(PlayerChatMessage message, ServerPlayer sender, ChatType.Bound type) {
        return allows(server -> server.signedChat(message, sender, type));
    }

    /** The same, for a loader whose event has only the text. */
    public boolean chat(ServerPlayer sender, String text) {
        return allows(server -> server.chat(sender, text));
    }

    public void payload(Entity sender, String channel, byte[] data) {
        forward("read a plugin message", server -> server.payload(sender, channel, data));
    }

    /** The answer where no permission mod has one. A null {@code player} is offline. */
    public boolean holdsByDefault(@Nullable ServerPlayer player, Declarations.Permission permission) {
        return permission.everyone()
                || (player != null
                        && running.map(server -> server.isOperator(player)).orElse(false));
    }

    /** A fault of Madang's must not silence the whole server. */
    private boolean allows(Predicate<ModServer> question) {
        try {
            return running.map(question::test).orElse(true);
        } catch (RuntimeException | LinkageError e) {
            failures.report("pass on a line of chat", e);
            return true;
        }
    }

    private void forward(String attempt, Consumer<ModServer> event) {
        try {
            running.ifPresent(event);
        } catch (RuntimeException | LinkageError e) {
            failures.report(attempt, e);
        }
    }
}
