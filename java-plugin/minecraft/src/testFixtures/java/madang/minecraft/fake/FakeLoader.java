package madang.minecraft.fake;

import com.mojang.brigadier.CommandDispatcher;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.network.chat.PlayerChatMessage;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.damagesource.DamageSource;

/** A mod loader, as the fake game sees it: it tells the mods of each event, and adds interfaces to the game's classes. */
public interface FakeLoader {
    default FakeConnection connect(FakeServer server, String name) {
        return new FakeConnection(server, name);
    }

    default FakePlayer spawn(FakeConnection connection) {
        return new FakePlayer(connection);
    }

    default FakeMinecraft.Listener connectClient() {
        return new FakeMinecraft.Listener();
    }

    void start(FakeServer server, CommandDispatcher<CommandSourceStack> commands);

    void tick(FakeServer server);

    void stop(FakeServer server);

    void join(FakeServer server, FakeConnection connection);

    void quit(FakeServer server, FakeConnection connection);

    boolean allowsChat(ServerPlayer sender, PlayerChatMessage message);

    boolean allowsDamage(ServerPlayer victim, DamageSource source);

    void damaged(ServerPlayer victim);

    void joinClient(FakeMinecraft.Listener listener);

    void tickClient();
}
