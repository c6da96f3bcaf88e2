package madang.minecraft.fake;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import io.netty.buffer.Unpooled;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import madang.bridge.contract.Received;
import madang.bridge.contract.RecordingClient;
import net.minecraft.network.Connection;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.PlayerChatMessage;
import net.minecraft.network.protocol.Packet;
import net.minecraft.network.protocol.common.ClientboundResourcePackPopPacket;
import net.minecraft.network.protocol.common.ClientboundResourcePackPushPacket;
import net.minecraft.network.protocol.common.ServerboundResourcePackPacket;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.network.protocol.game.ClientboundAddEntityPacket;
import net.minecraft.network.protocol.game.ClientboundMapItemDataPacket;
import net.minecraft.network.protocol.game.ClientboundRemoveEntitiesPacket;
import net.minecraft.network.protocol.game.ClientboundSetEntityDataPacket;
import net.minecraft.network.protocol.game.ClientboundSetObjectivePacket;
import net.minecraft.network.protocol.game.ClientboundSetScorePacket;
import net.minecraft.network.protocol.game.ClientboundSetTitleTextPacket;
import net.minecraft.network.protocol.game.ClientboundSoundEntityPacket;
import net.minecraft.network.protocol.game.ClientboundStopSoundPacket;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerBossEvent;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.saveddata.maps.MapItemSavedData;

/** Both ends of one player's connection. */
public class FakeConnection extends ServerGamePacketListenerImpl implements RecordingClient {
    public final List<ServerBossEvent> bars = new ArrayList<>();
    /** What a permission mod says of each node, such as {@code madang.play}. */
    public final Map<String, Boolean> grants = new HashMap<>();

    final FakeServer server;
    final String name;
    String language = "en_us";
    private final Received received = new Received();
    final FakeChannel channel = new FakeChannel();
    private final FakeEntities entities = new FakeEntities();

    protected FakeConnection(FakeServer server, String name) {
        this.server = server;
        this.name = name;
        connection = new Connection();
        connection.channel = server.nextChannel == null ? channel : server.nextChannel;
    }

    public FakePlayer entity() {
        return (FakePlayer) player;
    }

    /** The worst that a client might do: it forgets every entity. */
    public void respawn() {
        received.frames.clear();
        received.boxes.clear();
        player = server.loader.spawn(this);
    }

    public void hit(FakeConnection victim) {
        DamageSource blow = new DamageSource() {
            @Override
            public Entity getEntity() {
                return player;
            }
        };
        if (!server.loader.allowsDamage(victim.player, blow)) {
            throw new AssertionError("the blow was cancelled");
        }
    }

    /** A plugin message arrives at the client. */
    public void receive(CustomPacketPayload payload) {
        FakeNetwork network = FakeGame.current.clientbound;
        received.payloads.add(
                payload.type().id().id() + " " + network.encode(payload).toString(UTF_8));
        network.offer(payload);
    }

    @Override
    public void send(Packet<?> packet) {
        switch (packet) {
            case ClientboundSetTitleTextPacket title -> received.titles.add(FakeText.json(title.text()));
            case ClientboundSoundEntityPacket sound ->
                (sound.source() == SoundSource.RECORDS ? received.music : received.sounds)
                        .add(sound.sound().value().location().id());
            case ClientboundStopSoundPacket stop ->
                received.music.remove(stop.sound().id());
            case ClientboundResourcePackPushPacket pack ->
                received.packs.put(pack.id(), new Received.Pack(pack.url(), pack.hash(), pack.required()));
            case ClientboundResourcePackPopPacket pack ->
                received.packs.remove(pack.id().orElseThrow());
            case ClientboundSetScorePacket score -> received.sidebar.put(score.owner(), score.score());
            case ClientboundSetObjectivePacket objective -> received.sidebar.clear();
            case ClientboundAddEntityPacket entity -> entities.add(entity);
            case ClientboundSetEntityDataPacket data -> entities.describe(data, received);
            case ClientboundRemoveEntitiesPacket gone -> Arrays.stream(gone.ids).forEach(received::removeEntity);
            case ClientboundMapItemDataPacket map -> {
                MapItemSavedData.MapPatch patch = map.patch().orElseThrow();
                received.paint(map.map().id(), patch.x(), patch.y(), patch.width(), patch.height(), patch.colors());
            }
            default -> {}
        }
    }

    @Override
    public void look(float yaw, float pitch) {
        entity().yaw = yaw;
        entity().pitch = pitch;
    }

    @Override
    public void teleport(float yaw, float pitch) {
        entity().forceSetRotation(yaw, false, pitch, false);
    }

    @Override
    public void chat(String text) {
        PlayerChatMessage message = new PlayerChatMessage() {
            @Override
            public String signedContent() {
                return text;
            }

            @Override
            public Component decoratedContent() {
                return new FakeText(new JsonPrimitive(text).toString());
            }

            @Override
            public boolean hasSignature() {
                return true;
            }
        };
        if (server.loader.allowsChat(player, message)) {
            server.logChatMessage(message.decoratedContent(), null, null);
            server.online.forEach(reader -> reader.player.sendSystemMessage(message.decoratedContent()));
        }
    }

    @Override
    public void command(String line) {
        server.run(line, player, server.operators.contains(name));
    }

    @Override
    public List<String> complete(String line) {
        var parsed = server.commands.parse(line, FakeServer.source(player, false));
        return server.commands.getCompletionSuggestions(parsed).join().getList().stream()
                .map(suggestion -> suggestion.apply(line).substring(line.lastIndexOf(' ') + 1))
                .toList();
    }

    @Override
    public void click(String key) {
        throw new AssertionError("this host hears no custom clicks, and yet was sent the button " + key);
    }

    @Override
    public void payload(String channel, byte[] data) {
        FakeGame.current.network.deliver(player, Identifier.parse(channel), Unpooled.wrappedBuffer(data));
    }

    @Override
    public void swing() {
        channel.deliver(new FakeChannel.ServerboundSwingPacket());
    }

    @Override
    public void attack(int entity) {
        channel.deliver(new FakeChannel.ServerboundAttackPacket());
    }

    @Override
    public void interact(int entity) {
        channel.deliver(new FakeChannel.ServerboundInteractPacket());
    }

    @Override
    public void answerPack(UUID id, String status) {
        channel.deliver(new ServerboundResourcePackPacket(id, ServerboundResourcePackPacket.Action.valueOf(status)));
    }

    @Override
    public void quit() {
        server.online.remove(this);
        server.loader.quit(server, this);
    }

    @Override
    public Received received() {
        return received;
    }

    @Override
    public Optional<String> bossBar() {
        return bars.stream().map(bar -> FakeText.json(bar.name)).findAny();
    }
}
