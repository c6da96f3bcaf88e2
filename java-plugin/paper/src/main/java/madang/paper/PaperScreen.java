package madang.paper;

import java.util.Arrays;
import java.util.function.Consumer;
import madang.bridge.Screen;
import madang.bridge.Wall;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Entity;
import org.bukkit.entity.GlowItemFrame;
import org.bukkit.entity.Interaction;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.bukkit.scheduler.BukkitTask;
import org.jspecify.annotations.Nullable;

/** One player's screen. Paper's API has no packets, so its entities are real, unsaved, and hidden from everyone else. */
final class PaperScreen implements Screen {
    private static final String TAG = "madang.screen";
    private static final int MEND_TICKS = 20;

    private final Plugin plugin;
    private final PaperMaps maps;
    private final Player viewer;
    private final World world;
    private final Wall wall;
    private final @Nullable Entity[] frames;
    private final BukkitTask mending;
    private @Nullable Entity catcher;
    private @Nullable Location catcherPlace;

    PaperScreen(Plugin plugin, PaperMaps maps, Player viewer, Wall wall) {
        this.plugin = plugin;
        this.maps = maps;
        this.viewer = viewer;
        this.wall = wall;
        world = viewer.getWorld();
        frames = new Entity[wall.tiles()];
        mend();
        mending = plugin.getServer().getScheduler().runTaskTimer(plugin, this::mend, MEND_TICKS, MEND_TICKS);
    }

    /** Whether it is a frame or a catcher of anyone's screen. */
    static boolean owns(Entity entity) {
        return entity.getScoreboardTags().contains(TAG);
    }

    @Override
    public void paint(int tile, int x, int y, int width, int height, byte[] colors) {
        maps.send(viewer, tile, colors);
    }

    @Override
    public void addCatcher(double x, double y, double z) {
        catcherPlace = new Location(world, x, y, z);
        mendCatcher();
    }

    @Override
    public void removeCatcher() {
        remove(catcher);
        catcher = null;
        catcherPlace = null;
    }

    @Override
    public void hide() {
        mending.cancel();
        maps.forget(viewer);
        Arrays.stream(frames).forEach(PaperScreen::remove);
    }

    /** An unsaved entity goes with its chunk, and {@code /kill} takes any. The client still has the pixels. */
    private void mend() {
        for (int tile = 0; tile < frames.length; tile++) {
            if (isGone(frames[tile]) && world.isChunkLoaded(wall.blockX(tile) >> 4, wall.blockZ(tile) >> 4)) {
                remove(frames[tile]);
                frames[tile] = hang(tile);
            }
        }
        mendCatcher();
    }

    private void mendCatcher() {
        Location at = catcherPlace;
        if (at != null && isGone(catcher) && world.isChunkLoaded(at.getBlockX() >> 4, at.getBlockZ() >> 4)) {
            remove(catcher);
            catcher = spawn(at, Interaction.class, box -> {
                box.setInteractionWidth(CATCHER_SIZE);
                box.setInteractionHeight(CATCHER_SIZE);
            });
        }
    }

    private Entity hang(int tile) {
        Location at = new Location(world, wall.blockX(tile), wall.blockY(tile), wall.blockZ(tile));
        return spawn(at, GlowItemFrame.class, frame -> {
            frame.setFixed(true);
            frame.setFacingDirection(BlockFace.valueOf(wall.facing().name()), true);
            frame.setItem(maps.item(viewer, tile), false);
        });
    }

    private <T extends Entity> T spawn(Location at, Class<T> type, Consumer<T> prepare) {
        T spawned = world.spawn(at, type, entity -> {
            entity.setPersistent(false);
            entity.setVisibleByDefault(false);
            entity.addScoreboardTag(TAG);
            prepare.accept(entity);
        });
        // Another plugin may have refused it, and Paper forgets who sees an entity only when one leaves the world.
        if (spawned.isValid()) {
            viewer.showEntity(plugin, spawned);
        }
        return spawned;
    }

    private static boolean isGone(@Nullable Entity entity) {
        return entity == null || !entity.isValid();
    }

    private static void remove(@Nullable Entity entity) {
        if (entity != null) {
            entity.remove();
        }
    }
}
