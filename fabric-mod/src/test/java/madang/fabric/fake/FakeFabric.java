package madang.fabric.fake;

import static madang.fabric.fake.FakeEvent.listeners;

import com.mojang.brigadier.CommandDispatcher;
import java.nio.file.Path;
import madang.minecraft.fake.FakeConnection;
import madang.minecraft.fake.FakeGame;
import madang.minecraft.fake.FakeLoader;
import madang.minecraft.fake.FakeMinecraft;
import madang.minecraft.fake.FakePlayer;
import madang.minecraft.fake.FakeServer;
import net.fabricmc.fabric.api.client.event.lifecycle.v1.ClientTickEvents;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayConnectionEvents;
import net.fabricmc.fabric.api.client.rendering.v1.hud.VanillaHudElements;
import net.fabricmc.fabric.api.command.v2.CommandRegistrationCallback;
import net.fabricmc.fabric.api.entity.event.v1.ServerLivingEntityEvents;
import net.fabricmc.fabric.api.event.Event;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLifecycleEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.fabricmc.fabric.api.message.v1.ServerMessageEvents;
import net.fabricmc.fabric.api.networking.v1.ServerConfigurationConnectionEvents;
import net.fabricmc.fabric.api.networking.v1.ServerPlayConnectionEvents;
import net.fabricmc.fabric.api.permission.v1.PermissionContextOwner;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.network.chat.PlayerChatMessage;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.damagesource.DamageSource;

/** Fires Fabric's events. */
public final class FakeFabric implements FakeLoader {
    private FakeFabric() {}

    /** A dedicated server's launch, with fresh events and no mod initialised yet. */
    public static FakeGame launch(Path configDir) {
        Event.DEFAULT_PHASE = Identifier.parse("fabric:default");
        listeners(CommandRegistrationCallback.EVENT).clear();
        ServerLifecycleEvents.SERVER_STARTED = new FakeEvent<>();
        ServerLifecycleEvents.SERVER_STOPPING = new FakeEvent<>();
        ServerTickEvents.END_SERVER_TICK = new FakeEvent<>();
        ServerConfigurationConnectionEvents.CONFIGURE = new FakeEvent<>();
        ServerPlayConnectionEvents.JOIN = new FakeEvent<>();
        ServerPlayConnectionEvents.DISCONNECT = new FakeEvent<>();
        ServerMessageEvents.ALLOW_CHAT_MESSAGE = new FakeEvent<>();
        ServerLivingEntityEvents.ALLOW_DAMAGE = new FakeEvent<>();
        ServerLivingEntityEvents.AFTER_DAMAGE = new FakeEvent<>();
        return FakeGame.launch(configDir, new FakeFabric());
    }

    /** Makes that launch a player's own game. */
    public static FakeMinecraft launchClient() {
        VanillaHudElements.BOSS_BAR = Identifier.parse("minecraft:boss_bar");
        ClientTickEvents.END_CLIENT_TICK = new FakeEvent<>();
        ClientPlayConnectionEvents.JOIN = new FakeEvent<>();
        ClientPlayConnectionEvents.DISCONNECT = new FakeEvent<>();
        return FakeMinecraft.launch();
    }

    @Override
    public FakePlayer spawn(FakeConnection connection) {
        return Player.spawn(connection);
    }

    @Override
    public void start(FakeServer server, CommandDispatcher<CommandSourceStack> commands) {
        listeners(CommandRegistrationCallback.EVENT).forEach(mod -> mod.register(commands, null, null));
        listeners(ServerLifecycleEvents.SERVER_STARTED).forEach(mod -> mod.onServerStarted(server));
    }

    @Override
    public void tick(FakeServer server) {
        listeners(ServerTickEvents.END_SERVER_TICK).forEach(mod -> mod.onEndTick(server));
    }

    @Override
    public void stop(FakeServer server) {
        listeners(ServerLifecycleEvents.SERVER_STOPPING).forEach(mod -> mod.onServerStopping(server));
    }

    @Override
    public void join(FakeServer server, FakeConnection connection) {
        listeners(ServerPlayConnectionEvents.JOIN).forEach(mod -> mod.onPlayReady(connection, null, server));
    }

    @Override
    public void quit(FakeServer server, FakeConnection connection) {
        listeners(ServerPlayConnectionEvents.DISCONNECT).forEach(mod -> mod.onPlayDisconnect(connection, server));
    }

    @Override
    public boolean allowsChat(ServerPlayer sender, PlayerChatMessage message) {
        return listeners(ServerMessageEvents.ALLOW_CHAT_MESSAGE).stream()
                .allMatch(mod -> mod.allowChatMessage(message, sender, null));
    }

    @Override
    public boolean allowsDamage(ServerPlayer victim, DamageSource source) {
        return listeners(ServerLivingEntityEvents.ALLOW_DAMAGE).stream()
                .allMatch(mod -> mod.allowDamage(victim, source, 1));
    }

    @Override
    public void damaged(ServerPlayer victim) {
        listeners(ServerLivingEntityEvents.AFTER_DAMAGE).forEach(mod -> mod.afterDamage(victim, null, 1, 1, false));
    }

    @Override
    public void joinClient(FakeMinecraft.Listener listener) {
        listeners(ClientPlayConnectionEvents.JOIN)
                .forEach(mod -> mod.onPlayReady(listener, null, FakeMinecraft.current));
    }

    @Override
    public void tickClient() {
        listeners(ClientTickEvents.END_CLIENT_TICK).forEach(mod -> mod.onEndTick(FakeMinecraft.current));
    }

    private static final class Player extends FakePlayer implements PermissionContextOwner {
        private Player(FakeConnection connection) {
            super(connection);
        }

        static FakePlayer spawn(FakeConnection connection) {
            return new Player(connection);
        }

        @Override
        public boolean checkPermission(Identifier permission, boolean byDefault) {
            return client.grants.getOrDefault(permission.id().replace(':', '.'), byDefault);
        }
    }
}
