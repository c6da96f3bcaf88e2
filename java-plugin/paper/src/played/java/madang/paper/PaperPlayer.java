package madang.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static madang.bridge.Wall.TILE_SIZE;

import io.papermc.paper.datacomponent.DataComponentTypes;
import java.net.InetSocketAddress;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import madang.bridge.Wall;
import madang.bridge.contract.Received;
import madang.bridge.contract.RecordingClient;
import net.kyori.adventure.resource.ResourcePackRequest;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.sound.SoundStop;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;
import net.kyori.adventure.title.Title;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.GlowItemFrame;
import org.bukkit.entity.Interaction;
import org.bukkit.map.MapView;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.BoundingBox;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.PlayerMock;
import org.mockbukkit.mockbukkit.map.MapCanvasMock;
import org.mockbukkit.mockbukkit.map.MapViewMock;

/** A MockBukkit player who keeps what MockBukkit drops, as Paper's own source would send it. */
@SuppressWarnings("unchecked") // Inherited.
final class PaperPlayer extends PlayerMock {
    String brand = "vanilla";
    private final Received received = new Received();
    private final Set<UUID> shown = new HashSet<>();

    PaperPlayer(ServerMock server, String name) {
        super(server, name, UUID.nameUUIDFromBytes(name.getBytes(UTF_8)));
    }

    static String json(Component component) {
        return GsonComponentSerializer.gson().serialize(component);
    }

    Received received() {
        Stream.generate(this::nextComponentMessage)
                .takeWhile(message -> message != null)
                .forEach(message -> received.messages.add(json(message)));
        received.frames.clear();
        received.boxes.clear();
        getWorld().getEntities().stream().filter(this::canSee).forEach(this::track);
        return received;
    }

    @Override
    public InetSocketAddress getVirtualHost() {
        return InetSocketAddress.createUnresolved(RecordingClient.HOST, 25565);
    }

    @Override
    public String getClientBrandName() {
        return brand;
    }

    @Override
    public BoundingBox getBoundingBox() {
        return BoundingBox.of(getLocation().add(0, 0.9, 0), 0.3, 0.9, 0.3);
    }

    @Override
    public double getEyeHeight() {
        return 1.62;
    }

    @Override
    public void showTitle(Title title) {
        received.titles.add(json(title.title()));
    }

    @Override
    public void playSound(Sound sound, Sound.Emitter emitter) {
        (sound.source() == Sound.Source.RECORD ? received.music : received.sounds)
                .add(sound.name().asString());
    }

    @Override
    public void stopSound(SoundStop stop) {
        received.music.remove(stop.sound().asString());
    }

    @Override
    public void sendPluginMessage(Plugin source, String channel, byte[] message) {
        super.sendPluginMessage(source, channel, message);
        received.payloads.add(channel + " " + new String(message, UTF_8));
    }

    @Override
    public void sendResourcePacks(ResourcePackRequest request) {
        request.packs()
                .forEach(pack -> received.packs.put(
                        pack.id(), new Received.Pack(pack.uri().toString(), pack.hash(), request.required())));
    }

    @Override
    public void removeResourcePacks(UUID id, UUID... others) {
        received.packs.remove(id);
    }

    @Override
    public void showEntity(Plugin plugin, Entity entity) {
        shown.add(entity.getUniqueId());
    }

    @Override
    public boolean canSee(Entity entity) {
        UUID id = entity.getUniqueId();
        return shown.contains(id) || !((PaperWorld) entity.getWorld()).hiddenByDefault.contains(id);
    }

    @Override
    @SuppressWarnings("deprecation")
    public void sendMap(MapView map) {
        MapCanvasMock canvas = new MapCanvasMock((MapViewMock) map) {};
        map.getRenderers().forEach(renderer -> renderer.render(map, canvas, this));
        byte[] colors = received.map(map.getId());
        for (int at = 0; at < colors.length; at++) {
            colors[at] = canvas.getPixel(at % TILE_SIZE, at / TILE_SIZE);
        }
    }

    private void track(Entity entity) {
        Location at = entity.getLocation();
        if (entity instanceof GlowItemFrame frame) {
            Wall.Facing facing = Wall.Facing.valueOf(frame.getFacing().name());
            int map = frame.getItem().getData(DataComponentTypes.MAP_ID).id();
            received.frames.put(
                    entity.getEntityId(),
                    new Received.Frame(at.getBlockX(), at.getBlockY(), at.getBlockZ(), facing, map));
        } else if (entity instanceof Interaction box) {
            received.boxes.put(
                    entity.getEntityId(),
                    new Received.Box(at.x(), at.y(), at.z(), box.getInteractionWidth(), box.getInteractionHeight()));
        }
    }
}
