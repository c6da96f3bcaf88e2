package madang.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import madang.bridge.Wall;
import madang.bridge.contract.Received;
import madang.bridge.contract.RecordingClient;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.resource.ResourcePackStatus;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.builder.suggestion.SuggestionEntry;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Metadata;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.player.PlayerChatEvent;
import net.minestom.server.item.ItemStack;
import net.minestom.server.listener.TabCompleteListener;
import net.minestom.server.network.ConnectionManager;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.client.common.ClientCustomClickActionPacket;
import net.minestom.server.network.packet.client.common.ClientPluginMessagePacket;
import net.minestom.server.network.packet.client.common.ClientResourcePackStatusPacket;
import net.minestom.server.network.packet.client.play.ClientAnimationPacket;
import net.minestom.server.network.packet.client.play.ClientAttackPacket;
import net.minestom.server.network.packet.client.play.ClientInteractEntityPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerRotationPacket;
import net.minestom.server.network.packet.client.play.ClientTeleportConfirmPacket;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.common.PluginMessagePacket;
import net.minestom.server.network.packet.server.common.ResourcePackPopPacket;
import net.minestom.server.network.packet.server.common.ResourcePackPushPacket;
import net.minestom.server.network.packet.server.configuration.SelectKnownPacksPacket;
import net.minestom.server.network.packet.server.play.BossBarPacket;
import net.minestom.server.network.packet.server.play.DestroyEntitiesPacket;
import net.minestom.server.network.packet.server.play.EntityMetaDataPacket;
import net.minestom.server.network.packet.server.play.EntitySoundEffectPacket;
import net.minestom.server.network.packet.server.play.MapDataPacket;
import net.minestom.server.network.packet.server.play.PlayerPositionAndLookPacket;
import net.minestom.server.network.packet.server.play.PlayerRotationPacket;
import net.minestom.server.network.packet.server.play.ScoreboardObjectivePacket;
import net.minestom.server.network.packet.server.play.SetTitleTextPacket;
import net.minestom.server.network.packet.server.play.SpawnEntityPacket;
import net.minestom.server.network.packet.server.play.StopSoundPacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import net.minestom.server.network.packet.server.play.UpdateScorePacket;
import net.minestom.server.network.player.ClientSettings;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;
import net.minestom.server.utils.Direction;

/**
 * A connection with no socket. Minestom's listener for chat and command packets stays tied to the first server of a
 * JVM, so those two enter one step later; the end-to-end tests send the real packets.
 */
final class MinestomClient extends PlayerConnection implements RecordingClient {
    /** As the client has it. */
    volatile float yaw;

    private final Received received = new Received();
    private final Map<Integer, SpawnEntityPacket> spawned = new ConcurrentHashMap<>();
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
            case SystemChatPacket chat -> received.messages.add(json(chat.message()));
            case SetTitleTextPacket title -> received.titles.add(json(title.title()));
            case EntitySoundEffectPacket sound ->
                (sound.source() == Sound.Source.RECORD ? received.music : received.sounds)
                        .add(sound.soundEvent().name());
            case StopSoundPacket stop -> received.music.remove(stop.sound());
            case PluginMessagePacket sent ->
                received.payloads.add(sent.channel() + " " + new String(sent.data(), UTF_8));
            case ResourcePackPushPacket pack ->
                received.packs.put(pack.id(), new Received.Pack(pack.url(), pack.hash(), pack.forced()));
            case ResourcePackPopPacket pack -> received.packs.remove(pack.id());
            case SpawnEntityPacket entity -> spawned.put(entity.entityId(), entity);
            case EntityMetaDataPacket data
            when spawned.containsKey(data.entityId()) -> describe(spawned.get(data.entityId()), data.entries());
            case DestroyEntitiesPacket gone -> gone.entityIds().forEach(received::removeEntity);
            case MapDataPacket map -> paint(map.mapId(), map.colorContent());
            case PlayerRotationPacket turned -> look(turned.yaw(), turned.pitch());
            case UpdateScorePacket score -> received.sidebar.put(score.entityName(), score.score());
            case ScoreboardObjectivePacket _ -> received.sidebar.clear();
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
    public String getServerAddress() {
        return HOST;
    }

    @Override
    public void look(float yaw, float pitch) {
        this.yaw = yaw;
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
    public void swing() {
        self.addPacketToQueue(new ClientAnimationPacket(PlayerHand.MAIN));
    }

    @Override
    public void attack(int entity) {
        self.addPacketToQueue(new ClientAttackPacket(entity));
        swing();
    }

    @Override
    public void interact(int entity) {
        self.addPacketToQueue(new ClientInteractEntityPacket(entity, PlayerHand.MAIN, Vec.ZERO, false));
    }

    @Override
    public void answerPack(UUID id, String status) {
        self.addPacketToQueue(new ClientResourcePackStatusPacket(id, ResourcePackStatus.valueOf(status)));
    }

    @Override
    public void quit() {
        disconnect();
    }

    @Override
    public Received received() {
        return received;
    }

    @Override
    public Optional<String> bossBar() {
        return bossBar;
    }

    @SuppressWarnings("EnumOrdinal") // The protocol numbers directions in that order.
    private void describe(SpawnEntityPacket entity, Map<Integer, Metadata.Entry<?>> data) {
        Pos at = entity.position();
        if (entity.type().equals(EntityType.GLOW_ITEM_FRAME)) {
            Wall.Facing facing = Wall.Facing.valueOf(Direction.values()[entity.data()].name());
            int map = ((ItemStack) data.get(9).value()).get(DataComponents.MAP_ID);
            received.frames.put(
                    entity.entityId(), new Received.Frame(at.blockX(), at.blockY(), at.blockZ(), facing, map));
        } else if (entity.type().equals(EntityType.INTERACTION)) {
            float width = (Float) data.get(8).value();
            float height = (Float) data.get(9).value();
            received.boxes.put(entity.entityId(), new Received.Box(at.x(), at.y(), at.z(), width, height));
        }
    }

    private void paint(int map, MapDataPacket.ColorContent patch) {
        int width = Byte.toUnsignedInt(patch.columns());
        received.paint(map, patch.x(), patch.z(), width, Byte.toUnsignedInt(patch.rows()), patch.data());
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
