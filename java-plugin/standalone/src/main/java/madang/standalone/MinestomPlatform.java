package madang.standalone;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import madang.bridge.BlockKind;
import madang.bridge.BossBar;
import madang.bridge.Cuboid;
import madang.bridge.Declarations;
import madang.bridge.LogLevel;
import madang.bridge.Platform;
import madang.bridge.Pose;
import madang.bridge.RecentTexts;
import madang.bridge.Screen;
import madang.bridge.Sidebar;
import madang.bridge.Wall;
import madang.standalone.scoreboard.Objective;
import madang.standalone.scoreboard.Scoreboard;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.resource.ResourcePackInfo;
import net.kyori.adventure.resource.ResourcePackRequest;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.sound.SoundStop;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;
import net.kyori.adventure.title.Title;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.play.PlayerRotationPacket;
import org.slf4j.event.Level;

/** Madang's effects and readings, on Minestom. */
final class MinestomPlatform implements Platform<Player> {
    private static final RecentTexts<Component> RECENT =
            new RecentTexts<>(json -> GsonComponentSerializer.gson().deserialize(json));

    private final Scoreboard scoreboard;

    MinestomPlatform(Scoreboard scoreboard) {
        this.scoreboard = scoreboard;
    }

    static Component component(String json) {
        return RECENT.parse(json);
    }

    @Override
    public void log(LogLevel level, String line) {
        Console.LOG.atLevel(Level.valueOf(level.name())).log("{}", line);
    }

    @Override
    public UUID id(Player player) {
        return player.getUuid();
    }

    @Override
    public boolean hasPermission(Player player, Declarations.Permission permission) {
        return permission.everyone() || Commands.isOperator(player);
    }

    @Override
    public void readPose(Player player, Pose pose) {
        Pos feet = player.getPosition();
        // The yard is the only world.
        pose.eyes(0, feet.x(), feet.y() + player.getEyeHeight(), feet.z());
        pose.look(feet.yaw(), feet.pitch());
        pose.motion(player.getVehicle() != null, player.isSprinting());
    }

    @Override
    public long score(String objective, String holder) {
        Objective found = scoreboard.find(objective);
        if (found == null) {
            return NO_OBJECTIVE;
        }
        Integer score = found.score(holder);
        return score == null ? NO_SCORE : score;
    }

    @Override
    public void setScore(String objective, String holder, int value) {
        Objective found = scoreboard.find(objective);
        if (found != null) {
            scoreboard.set(found, holder, value);
        }
    }

    @Override
    public void sendMessage(Player player, String json) {
        player.sendMessage(component(json));
    }

    @Override
    public void sendConsoleMessage(String json) {
        Console.show(component(json));
    }

    @Override
    public void runCommand(String line) {
        MinecraftServer.getCommandManager().executeServerCommand(line);
    }

    @Override
    public void showTitle(Player player, String titleJson, String subtitleJson, int fadeIn, int stay, int fadeOut) {
        player.showTitle(Title.title(component(titleJson), component(subtitleJson), fadeIn, stay, fadeOut));
    }

    @Override
    public void clearTitle(Player player) {
        player.clearTitle();
    }

    @Override
    public void sendActionBar(Player player, String json) {
        player.sendActionBar(component(json));
    }

    @Override
    public BossBar showBossBar(Player player, String json, float progress, BossBar.Color color) {
        return new MinestomBossBar(player, json, progress, color);
    }

    @Override
    public boolean isSidebarFree(Player player) {
        return !scoreboard.hasSidebar();
    }

    @Override
    public Sidebar showSidebar(Player player, String titleJson, Map<String, Integer> scores) {
        return MinestomSidebar.show(player, titleJson, scores);
    }

    @Override
    public void playSound(Player player, String sound, float volume, float pitch) {
        player.playSound(Sound.sound(Key.key(sound), Sound.Source.MASTER, volume, pitch), Sound.Emitter.self());
    }

    @Override
    public void sendPayload(Player player, String channel, byte[] data) {
        player.sendPluginMessage(channel, data);
    }

    @Override
    public void playMusic(Player player, String sound) {
        player.playSound(Sound.sound(Key.key(sound), Sound.Source.RECORD, 1, 1), Sound.Emitter.self());
    }

    @Override
    public void stopMusic(Player player, String sound) {
        player.stopSound(SoundStop.named(Key.key(sound)));
    }

    @Override
    public void offerPack(Player player, UUID id, String url, String sha1, String promptJson) {
        player.sendResourcePacks(ResourcePackRequest.resourcePackRequest()
                .packs(ResourcePackInfo.resourcePackInfo(id, URI.create(url), sha1))
                .prompt(component(promptJson))
                .build());
    }

    @Override
    public void removePack(Player player, UUID id) {
        player.removeResourcePacks(id);
    }

    @Override
    public Screen showScreen(Player player, Wall wall) {
        return MinestomScreen.show(player, wall);
    }

    @Override
    public BlockKind blockAt(Player player, int x, int y, int z) {
        Instance yard = player.getInstance();
        if (yard == null || !yard.isChunkLoaded(x >> 4, z >> 4)) {
            return BlockKind.UNKNOWN;
        }
        Block block = yard.getBlock(x, y, z);
        return BlockKind.of(block.isAir(), block.isSolid());
    }

    /** Nothing hangs in the yard. */
    @Override
    public List<Cuboid> entitiesIn(Player player, Cuboid space) {
        List<Cuboid> bodies = new ArrayList<>();
        for (Player other : MinecraftServer.getConnectionManager().getOnlinePlayers()) {
            Point min = other.getPosition().add(other.getBoundingBox().relativeStart());
            Point max = other.getPosition().add(other.getBoundingBox().relativeEnd());
            Cuboid body = new Cuboid(min.x(), min.y(), min.z(), max.x(), max.y(), max.z());
            if (!other.equals(player) && body.overlaps(space)) {
                bodies.add(body);
            }
        }
        return bodies;
    }

    /** The client reports its new angles like any others. Minestom's own {@code setView} is a teleport, which waits for chunks. */
    @Override
    public void turn(Player player, float yaw, float pitch) {
        player.sendPacket(new PlayerRotationPacket(yaw, false, pitch, false));
    }
}
