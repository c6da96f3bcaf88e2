package madang.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import madang.bridge.contract.Client;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.builder.suggestion.SuggestionEntry;
import net.minestom.server.entity.Player;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.player.PlayerChatEvent;
import net.minestom.server.listener.TabCompleteListener;
import net.minestom.server.network.ConnectionManager;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.client.common.ClientCustomClickActionPacket;
import net.minestom.server.network.packet.client.common.ClientPluginMessagePacket;
import net.minestom.server.network.packet.client.play.ClientPlayerRotationPacket;
import net.minestom.server.network.packet.client.play.ClientTeleportConfirmPacket;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.configuration.SelectKnownPacksPacket;
import net.minestom.server.network.packet.server.play.BossBarPacket;
import net.minestom.server.network.packet.server.play.EntitySoundEffectPacket;
import net.minestom.server.network.packet.server.play.PlayerPositionAndLookPacket;
import net.minestom.server.network.packet.server.play.SetTitleTextPacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import net.minestom.server.network.player.ClientSettings;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;

/**
 * A connection with no socket. Minestom's listener for chat and command packets stays tied to the first server of a
 * JVM, so those two enter one step later; the end-to-end tests send the real packets.
 */
final class MinestomClient extends PlayerConnection implements Client {
    private final List<String> messages = new CopyOnWriteArrayList<>();
    private final List<String> titles = new CopyOnWriteArrayList<>();
    private final List<String> sounds = new CopyOnWriteArrayList<>();
    private final Player self;
    private volatile Optional<String> bossBar = Optional.empty();

    MinestomClient(String name, String locale, boolean operator) {
        ConnectionManager connections = MinecraftServer.getConnectionManager();
        self = connections.createPlayer(this, new GameProfile(UUID.nameUUIDFromBytes(name.getBytes(UTF_8)), name));
        self.refreshSettings(settings(locale));
        CompletableFuture.runAsync(() -> connections.doConfiguration(self, true), Thread::startVirtualThread)
                .join();
        self.setPermissionLevel(operator ? Commands.OPERATOR_LEVEL : 0);
        setClientState(ConnectionState.PLAY);
        setServerState(ConnectionState.PLAY);
        connections.transitionConfigToPlay(self);
        connections.updateWaitingPlayers();
    }

    @Override
    public CompletableFuture<List<SelectKnownPacksPacket.Entry>> requestKnownPacks(
            List<SelectKnownPacksPacket.Entry> offered) {
        return CompletableFuture.completedFuture(offered);
    }

    @Override
    public void sendPacket(SendablePacket sendable) {
        // Unwrapping a cached chunk would encode it, and light it, for nobody.
        if (!(sendable instanceof ServerPacket packet)) {
            return;
        }
        switch (packet) {
            case SystemChatPacket chat -> messages.add(json(chat.message()));
            case SetTitleTextPacket title -> titles.add(json(title.title()));
            case EntitySoundEffectPacket sound -> sounds.add(sound.soundEvent().name());
            case BossBarPacket bar -> follow(bar.action());
            case PlayerPositionAndLookPacket moved ->
                getPlayer().addPacketToQueue(new ClientTeleportConfirmPacket(moved.teleportId()));
            default -> {}
        }
    }

    @Override
    public SocketAddress getRemoteAddress() {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    }

    @Override
    public void look(float yaw, float pitch) {
        self.addPacketToQueue(new ClientPlayerRotationPacket(yaw, pitch, (byte) 1));
    }

    @Override
    public void teleport(float yaw, float pitch) {
        self.teleport(self.getPosition().withView(yaw, pitch)).join();
    }

    @Override
    public void chat(String text) {
        var event =
                new PlayerChatEvent(self, MinecraftServer.getConnectionManager().getOnlinePlayers(), text);
        EventDispatcher.callCancellable(
                event, () -> event.getRecipients().forEach(reader -> reader.sendMessage(event.getFormattedMessage())));
    }

    @Override
    public void command(String line) {
        MinecraftServer.getCommandManager().execute(self, line);
    }

    @Override
    public List<String> complete(String line) {
        return TabCompleteListener.getSuggestion(self, line).getEntries().stream()
                .map(SuggestionEntry::getEntry)
                .toList();
    }

    @Override
    public void click(String key) {
        self.addPacketToQueue(new ClientCustomClickActionPacket(Key.key(key), CompoundBinaryTag.empty()));
    }

    @Override
    public void payload(String channel, byte[] data) {
        self.addPacketToQueue(new ClientPluginMessagePacket(channel, data));
    }

    @Override
    public void quit() {
        disconnect();
    }

    @Override
    public List<String> messages() {
        return messages;
    }

    @Override
    public List<String> titles() {
        return titles;
    }

    @Override
    public List<String> sounds() {
        return sounds;
    }

    @Override
    public Optional<String> bossBar() {
        return bossBar;
    }

    private void follow(BossBarPacket.Action action) {
        switch (action) {
            case BossBarPacket.AddAction added -> bossBar = Optional.of(json(added.title()));
            case BossBarPacket.UpdateTitleAction renamed -> bossBar = Optional.of(json(renamed.title()));
            case BossBarPacket.RemoveAction _ -> bossBar = Optional.empty();
            default -> {}
        }
    }

    private static String json(Component component) {
        return GsonComponentSerializer.gson().serialize(component);
    }

    private static ClientSettings settings(String locale) {
        ClientSettings usual = ClientSettings.DEFAULT;
        return new ClientSettings(
                Locale.forLanguageTag(locale.replace('_', '-')),
                (byte) 2,
                usual.chatMessageType(),
                usual.chatColors(),
                usual.displayedSkinParts(),
                usual.mainHand(),
                usual.enableTextFiltering(),
                usual.allowServerListings(),
                usual.particleSetting());
    }
}
