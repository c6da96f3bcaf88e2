package madang.paper;

import static org.bukkit.persistence.PersistentDataType.INTEGER_ARRAY;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import madang.bridge.contract.Drill;
import madang.bridge.contract.Received;
import madang.bridge.contract.Scene;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Entity;
import org.bukkit.entity.ItemFrame;
import org.bukkit.entity.Player;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** On Paper alone, a screen is made of real entities and real maps. */
@SuppressWarnings("deprecation") // MockBukkit's `getMap` is, and Paper's is not.
class ScreenEntitiesTest {
    private static final NamespacedKey STORED = NamespacedKey.fromString("madang:screen_maps_v1");

    @AutoClose
    private final PaperDriver paper = new PaperDriver();

    private final Scene scene = new Scene(paper);

    @Test
    void theyAreFixedAndUnsavedAndGoWithTheirViewer() {
        Drill alex = watch();
        assertEquals(7, entities().size());
        assertTrue(entities().stream().noneMatch(Entity::isPersistent));
        assertTrue(paper.world.getEntitiesByClass(ItemFrame.class).stream().allMatch(ItemFrame::isFixed));

        alex.client().quit();
        scene.pass(40);

        assertEquals(List.of(), entities());
    }

    @Test
    void thoseThatWentWithTheirChunkComeBackWithIt() {
        Drill alex = watch();
        List<Received.Frame> wall = alex.received().wall();

        entities().forEach(Entity::remove);
        paper.world.unloadChunk(0, 0);
        scene.pass(40);
        assertEquals(List.of(), entities());

        paper.world.loadChunk(0, 0);
        scene.pass(20);
        assertEquals(wall, alex.received().wall());
        assertEquals(1, alex.received().boxes.size());
    }

    @Test
    void aRestartMakesNoNewMap() {
        List<Integer> maps = mapsOf(watch());
        paper.stopMadang();
        assertEquals(List.of(), paper.server.getMap(maps.getFirst()).getRenderers());

        paper.enable();

        assertEquals(maps, mapsOf(Drill.join(scene, "Steve").order("south")));
        assertNull(paper.server.getMap(maps.getLast() + 1));
    }

    @Test
    void storedMapsAreUsedAndALostOneIsReplaced() {
        for (int map = 1; map <= 3; map++) {
            paper.server.createMap(paper.world);
        }
        paper.world.getPersistentDataContainer().set(STORED, INTEGER_ARRAY, new int[] {3, 99, 2});

        assertEquals(List.of(3, 2, 4, 5, 6, 7), mapsOf(watch()));
        assertArrayEquals(
                new int[] {3, 2, 4, 5, 6, 7},
                paper.world.getPersistentDataContainer().get(STORED, INTEGER_ARRAY));
    }

    @Test
    void someoneWhoHoldsOneOfTheMapsSeesNothingOnIt() {
        int map = mapsOf(watch()).getLast();
        PaperClient steve = paper.join("Steve", "en_us", false);

        steve.player.sendMap(paper.server.getMap(map));

        assertArrayEquals(new byte[128 * 128], steve.received().map(map));
    }

    private Drill watch() {
        paper.enable();
        return Drill.join(scene, "Alex").order("south").order("catch");
    }

    private List<Entity> entities() {
        return paper.world.getEntities().stream()
                .filter(entity -> !(entity instanceof Player))
                .toList();
    }

    private static List<Integer> mapsOf(Drill viewer) {
        return viewer.received().wall().stream().map(Received.Frame::map).toList();
    }
}
