package madang.paper;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.logging.Level;
import java.util.logging.Logger;
import madang.bridge.BlockKind;
import madang.bridge.BossBar;
import madang.bridge.Cuboid;
import madang.bridge.Declarations;
import madang.bridge.LogLevel;
import madang.bridge.Platform;
import madang.bridge.Pose;
import madang.bridge.Screen;
import madang.bridge.Sidebar;
import madang.bridge.Wall;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.resource.ResourcePackInfo;
import net.kyori.adventure.resource.ResourcePackRequest;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.sound.SoundStop;
import net.kyori.adventure.title.Title;
import net.kyori.adventure.util.Ticks;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Hanging;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.bukkit.scoreboard.Objective;
import org.bukkit.scoreboard.Score;
import org.bukkit.util.BoundingBox;
import org.jspecify.annotations.Nullable;

/** What Madang needs from a server, in Paper's terms. */
record PaperPlatform(Plugin plugin, Server server, Logger logger, PaperMaps maps) implements Platform<Player> {
    @Override
    public void log(LogLevel level, String line) {
        Level severity = switch (level) {
            case DEBUG -> Level.FINE;
            case INFO -> Level.INFO;
            case WARN -> Level.WARNING;
            case ERROR -> Level.SEVERE;
        };
        logger.log(severity, line);
    }

    @Override
    public UUID id(Player player) {
        return player.getUniqueId();
    }

    @Override
    public boolean hasPermission(Player player, Declarations.Permission permission) {
        return player.hasPermission(permission.name());
    }

    /** Polled, because {@code PlayerMoveEvent} skips turns of under ten degrees, and those are a small nod. */
    @Override
    public void readPose(Player player, Pose pose) {
        int world = player.getWorld().getUID().hashCode();
        pose.eyes(world, player.getX(), player.getY() + player.getEyeHeight(), player.getZ());
        pose.look(player.getYaw(), player.getPitch());
        pose.motion(player.isInsideVehicle(), player.isSprinting());
    }

    @Override
    public long score(String objective, String holder) {
        Objective found = objective(objective);
        if (found == null) {
            return NO_OBJECTIVE;
        }
        Score score = found.getScore(holder);
        return score.isScoreSet() ? score.getScore() : NO_SCORE;
    }

    @Override
    public void setScore(String objective, String holder, int value) {
        Objective found = objective(objective);
        if (found != null) {
            found.getScore(holder).setScore(value);
        }
    }

    @Override
    public void sendMessage(Player player, String json) {
        player.sendMessage(PaperText.parse(json));
    }

    @Override
    public void sendConsoleMessage(String json) {
        server.getConsoleSender().sendMessage(PaperText.parse(json));
    }

    @Override
    public void runCommand(String line) {
        // Unlike the console, this says nothing of a command that nobody has.
        if (!server.dispatchCommand(server.getConsoleSender(), line)) {
            log(LogLevel.WARN, "rewards.commands has a command that this server does not know: " + line);
        }
    }

    @Override
    public void showTitle(Player player, String titleJson, String subtitleJson, int fadeIn, int stay, int fadeOut) {
        Title.Times times = Title.Times.times(Ticks.duration(fadeIn), Ticks.duration(stay), Ticks.duration(fadeOut));
        player.showTitle(Title.title(PaperText.parse(titleJson), PaperText.parse(subtitleJson), times));
    }

    @Override
    public void clearTitle(Player player) {
        player.clearTitle();
    }

    @Override
    public void sendActionBar(Player player, String json) {
        player.sendActionBar(PaperText.parse(json));
    }

    @Override
    public BossBar showBossBar(Player player, String json, float progress, BossBar.Color color) {
        return PaperBossBar.show(player, json, progress, color);
    }

    @Override
    public boolean isSidebarFree(Player player) {
        return PaperSidebar.isFree(server.getScoreboardManager(), player);
    }

    @Override
    public Sidebar showSidebar(Player player, String titleJson, Map<String, Integer> scores) {
        return PaperSidebar.show(server.getScoreboardManager(), player, titleJson, scores);
    }

    @Override
    public void playSound(Player player, String sound, float volume, float pitch) {
        player.playSound(Sound.sound(Key.key(sound), Sound.Source.MASTER, volume, pitch), Sound.Emitter.self());
    }

    /** Paper refuses a plugin that is being disabled, so a video outlasts that on its viewers' screens. */
    @Override
    public void sendPayload(Player player, String channel, byte[] data) {
        if (plugin.isEnabled()) {
            player.sendPluginMessage(plugin, channel, data);
        }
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
                .prompt(PaperText.parse(promptJson))
                .build());
    }

    @Override
    public void removePack(Player player, UUID id) {
        player.removeResourcePacks(id);
    }

    @Override
    public Screen showScreen(Player player, Wall wall) {
        return new PaperScreen(plugin, maps, player, wall);
    }

    @Override
    public BlockKind blockAt(Player player, int x, int y, int z) {
        World world = player.getWorld();
        if (!world.isChunkLoaded(x >> 4, z >> 4)) {
            return BlockKind.UNKNOWN;
        }
        Material block = world.getType(x, y, z);
        return BlockKind.of(block.isAir(), block.isSolid());
    }

    @Override
    public List<Cuboid> entitiesIn(Player player, Cuboid space) {
        var within =
                new BoundingBox(space.minX(), space.minY(), space.minZ(), space.maxX(), space.maxY(), space.maxZ());
        List<Cuboid> found = new ArrayList<>();
        for (Entity entity : player.getWorld().getNearbyEntities(within)) {
            boolean hangs = entity instanceof Hanging && !PaperScreen.owns(entity);
            boolean isFriend = entity instanceof Player other
                    && !other.equals(player)
                    && other.getGameMode() != GameMode.SPECTATOR
                    && player.canSee(other);
            if (hangs || isFriend) {
                BoundingBox box = entity.getBoundingBox();
                found.add(new Cuboid(
                        box.getMinX(), box.getMinY(), box.getMinZ(), box.getMaxX(), box.getMaxY(), box.getMaxZ()));
            }
        }
        return found;
    }

    @Override
    public void turn(Player player, float yaw, float pitch) {
        player.setRotation(yaw, pitch);
    }

    /** Datapacks see the main scoreboard alone. */
    private @Nullable Objective objective(String name) {
        return server.getScoreboardManager().getMainScoreboard().getObjective(name);
    }
}
