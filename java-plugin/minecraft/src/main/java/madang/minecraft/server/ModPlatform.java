package madang.minecraft.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import madang.bridge.BlockKind;
import madang.bridge.BossBar;
import madang.bridge.Cuboid;
import madang.bridge.Declarations;
import madang.bridge.Feature;
import madang.bridge.LogLevel;
import madang.bridge.Platform;
import madang.bridge.Pose;
import madang.bridge.Screen;
import madang.bridge.Sidebar;
import madang.bridge.Wall;
import madang.minecraft.Launch;
import madang.minecraft.ModLog;
import madang.minecraft.ModText;
import madang.minecraft.RawPayload;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Holder;
import net.minecraft.network.protocol.common.ClientboundResourcePackPopPacket;
import net.minecraft.network.protocol.common.ClientboundResourcePackPushPacket;
import net.minecraft.network.protocol.game.ClientboundClearTitlesPacket;
import net.minecraft.network.protocol.game.ClientboundSetActionBarTextPacket;
import net.minecraft.network.protocol.game.ClientboundSetSubtitleTextPacket;
import net.minecraft.network.protocol.game.ClientboundSetTitleTextPacket;
import net.minecraft.network.protocol.game.ClientboundSetTitlesAnimationPacket;
import net.minecraft.network.protocol.game.ClientboundSoundEntityPacket;
import net.minecraft.network.protocol.game.ClientboundStopSoundPacket;
import net.minecraft.resources.Identifier;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.permissions.Permissions;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.decoration.HangingEntity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.scores.DisplaySlot;
import net.minecraft.world.scores.Objective;
import net.minecraft.world.scores.ReadOnlyScoreInfo;

/** What Madang needs from a server, in Minecraft's own terms. */
record ModPlatform(Launch launch, ServerLoader loader, MinecraftServer server) implements Platform<ModPlayer> {
    @Override
    public void log(LogLevel level, String line) {
        ModLog.log(level, line);
    }

    @Override
    public UUID id(ModPlayer player) {
        return player.id();
    }

    /** A permission mod has the last word. */
    @Override
    public boolean hasPermission(ModPlayer player, Declarations.Permission permission) {
        boolean byDefault = permission.everyone() || isOperator(server, player.entity());
        return launch.check().works(Feature.PERMISSIONS)
                ? loader.hasPermission(player.entity(), permission.name(), byDefault)
                : byDefault;
    }

    /** A world's owner counts as one even with cheats off. */
    static boolean isOperator(MinecraftServer server, ServerPlayer player) {
        return player.permissions().hasPermission(Permissions.COMMANDS_GAMEMASTER)
                || server.isSingleplayerOwner(player.nameAndId());
    }

    @Override
    public void readPose(ModPlayer player, Pose pose) {
        ServerPlayer entity = player.entity();
        pose.eyes(System.identityHashCode(entity.level()), entity.getX(), entity.getEyeY(), entity.getZ());
        pose.look(entity.getYRot(), entity.getXRot());
        pose.motion(entity.isPassenger(), entity.isSprinting());
    }

    @Override
    public long score(String objective, String holder) {
        Objective found = server.getScoreboard().getObjective(objective);
        if (found == null) {
            return NO_OBJECTIVE;
        }
        ReadOnlyScoreInfo score = server.getScoreboard().getPlayerScoreInfo(() -> holder, found);
        return score == null ? NO_SCORE : score.value();
    }

    @Override
    public void setScore(String objective, String holder, int value) {
        Objective found = server.getScoreboard().getObjective(objective);
        if (found != null) {
            server.getScoreboard().getOrCreatePlayerScore(() -> holder, found).set(value);
        }
    }

    @Override
    public void sendMessage(ModPlayer player, String json) {
        player.entity().sendSystemMessage(ModText.parse(json));
    }

    @Override
    public void sendConsoleMessage(String json) {
        server.sendSystemMessage(ModText.parse(json));
    }

    @Override
    public void runCommand(String line) {
        server.getCommands().performPrefixedCommand(server.createCommandSourceStack(), line);
    }

    @Override
    public void showTitle(ModPlayer player, String titleJson, String subtitleJson, int fadeIn, int stay, int fadeOut) {
        // The title comes last, as it is the packet that starts the showing.
        player.connection().send(new ClientboundSetTitlesAnimationPacket(fadeIn, stay, fadeOut));
        player.connection().send(new ClientboundSetSubtitleTextPacket(ModText.parse(subtitleJson)));
        player.connection().send(new ClientboundSetTitleTextPacket(ModText.parse(titleJson)));
    }

    @Override
    public void clearTitle(ModPlayer player) {
        player.connection().send(new ClientboundClearTitlesPacket(false));
    }

    @Override
    public void sendActionBar(ModPlayer player, String json) {
        player.connection().send(new ClientboundSetActionBarTextPacket(ModText.parse(json)));
    }

    @Override
    public BossBar showBossBar(ModPlayer player, String json, float progress, BossBar.Color color) {
        return ModBossBar.show(player.entity(), json, progress, color);
    }

    @Override
    public boolean isSidebarFree(ModPlayer player) {
        return launch.check().works(Feature.SIDEBAR)
                && server.getScoreboard().getDisplayObjective(DisplaySlot.SIDEBAR) == null;
    }

    @Override
    public Sidebar showSidebar(ModPlayer player, String titleJson, Map<String, Integer> scores) {
        return ModSidebar.show(player, titleJson, scores);
    }

    @Override
    public void playSound(ModPlayer player, String sound, float volume, float pitch) {
        play(player, sound, SoundSource.MASTER, volume, pitch);
    }

    @Override
    public void sendPayload(ModPlayer player, String channel, byte[] data) {
        if (launch.channels().isOurs(channel)) {
            loader.send(player.connection(), new RawPayload(channel, data));
        }
    }

    @Override
    public void playMusic(ModPlayer player, String sound) {
        play(player, sound, SoundSource.RECORDS, 1, 1);
    }

    @Override
    public void stopMusic(ModPlayer player, String sound) {
        player.connection().send(new ClientboundStopSoundPacket(Identifier.parse(sound), SoundSource.RECORDS));
    }

    @Override
    public void offerPack(ModPlayer player, UUID id, String url, String sha1, String promptJson) {
        player.connection()
                .send(new ClientboundResourcePackPushPacket(
                        id, url, sha1, false, Optional.of(ModText.parse(promptJson))));
    }

    @Override
    public void removePack(ModPlayer player, UUID id) {
        player.connection().send(new ClientboundResourcePackPopPacket(Optional.of(id)));
    }

    @Override
    public Screen showScreen(ModPlayer player, Wall wall) {
        return new ModScreen(player, wall);
    }

    @Override
    public BlockKind blockAt(ModPlayer player, int x, int y, int z) {
        Level level = player.entity().level();
        BlockPos at = new BlockPos(x, y, z);
        if (!level.hasChunkAt(at)) {
            return BlockKind.UNKNOWN;
        }
        BlockState block = level.getBlockState(at);
        return BlockKind.of(block.isAir(), block.isSolid());
    }

    /** The game leaves spectators out by itself. */
    @Override
    public List<Cuboid> entitiesIn(ModPlayer player, Cuboid space) {
        ServerPlayer viewer = player.entity();
        AABB within = new AABB(space.minX(), space.minY(), space.minZ(), space.maxX(), space.maxY(), space.maxZ());
        List<Cuboid> found = new ArrayList<>();
        for (Entity entity : viewer.level().getEntitiesOfClass(Entity.class, within)) {
            if (entity instanceof HangingEntity || (entity instanceof ServerPlayer && !entity.equals(viewer))) {
                AABB box = entity.getBoundingBox();
                found.add(new Cuboid(box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ));
            }
        }
        return found;
    }

    @Override
    public void turn(ModPlayer player, float yaw, float pitch) {
        player.entity().forceSetRotation(yaw, false, pitch, false);
    }

    private static void play(ModPlayer player, String sound, SoundSource category, float volume, float pitch) {
        Holder<SoundEvent> event = Holder.direct(SoundEvent.createVariableRangeEvent(Identifier.parse(sound)));
        long variant = ThreadLocalRandom.current().nextLong();
        player.connection()
                .send(new ClientboundSoundEntityPacket(event, category, player.entity(), volume, pitch, variant));
    }
}
