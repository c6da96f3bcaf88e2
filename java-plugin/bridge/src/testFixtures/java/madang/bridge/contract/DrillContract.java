package madang.bridge.contract;

import static madang.bridge.Wall.Facing.EAST;
import static madang.bridge.Wall.Facing.NORTH;
import static madang.bridge.Wall.Facing.SOUTH;
import static madang.bridge.Wall.Facing.WEST;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import madang.bridge.Wall;
import org.junit.jupiter.api.Test;

/**
 * What any host does with each effect and event of screens and resource packs. Unlike {@link PlatformContract}, it needs
 * a library that was built with the feature {@code test-hooks}.
 */
public abstract class DrillContract extends HostedTest {
    @Test
    final void aSidebarIsOnePlayersAndEachReplacesTheLast() {
        Drill alex = Drill.join(scene, "Alex");
        Drill steve = Drill.join(scene, "Steve");

        assertEquals(Map.of("lead", 7), alex.order("lead").received().sidebar);
        assertEquals(Map.of("trail", 7), alex.order("trail").received().sidebar);
        assertEquals(Map.of(), steve.received().sidebar);
        assertEquals(Map.of(), alex.order("unscore").received().sidebar);
    }

    @Test
    final void theLibraryLearnsWhereAPlayerConnectedAndItsPayloadReachesThem() {
        assertEquals(
                List.of("host " + RecordingClient.HOST),
                Drill.join(scene, "Alex").heard());
    }

    @Test
    final void aRewardsCommandIsRunAsTheConsole() {
        Drill.join(scene, "Alex").order("reward");
        scene.await(
                "an admin's help on the console",
                () -> String.join("\n", host.consoleLines()).contains("/madang reload"));
    }

    @Test
    final void aPackIsOptionalAndOnlyItsLastWordIsReported() {
        Drill alex = Drill.join(scene, "Alex").order("offer");
        UUID id = alex.received().packs.keySet().iterator().next();
        assertEquals(
                new Received.Pack("http://127.0.0.1/drill.zip", "0a".repeat(20), false),
                alex.received().packs.get(id));
        alex.heard();

        alex.client().answerPack(id, "ACCEPTED");
        alex.client().answerPack(id, "DOWNLOADED");
        assertEquals(List.of(), alex.heard());
        Map.of("SUCCESSFULLY_LOADED", "Loaded", "DECLINED", "Declined", "FAILED_DOWNLOAD", "Failed")
                .forEach((status, heard) -> {
                    alex.client().answerPack(id, status);
                    assertEquals(List.of("pack " + id + " " + heard), alex.heard());
                });

        assertEquals(Map.of(), alex.order("withdraw").received().packs);
    }

    @Test
    final void musicPlaysToOnePlayerUntilItIsStopped() {
        Drill steve = Drill.join(scene, "Steve");
        Drill alex = Drill.join(scene, "Alex").order("play");

        assertEquals(List.of("madang:drill"), alex.received().music);
        assertEquals(List.of(), steve.received().music);
        assertEquals(List.of(), alex.order("silence").received().music);
    }

    @Test
    final void aScreenReadsFromItsTopLeftWhicheverWayItFacesAndReplacesTheLast() {
        Drill alex = Drill.join(scene, "Alex");
        int color = 0;
        for (Wall.Facing facing : List.of(NORTH, SOUTH, WEST, EAST)) {
            List<Received.Frame> wall = alex.order(facing.name().toLowerCase(Locale.ROOT))
                    .received()
                    .wall();
            color += 10;

            assertEquals(6, wall.size());
            assertEquals(new Received.Frame(4, 70, 8, facing, wall.getFirst().map()), wall.getFirst());
            assertEquals(69, wall.getLast().y());
            for (int tile = 0; tile < wall.size(); tile++) {
                assertArrayEquals(Drill.stripes(color + tile), alex.tile(tile));
            }
        }
    }

    @Test
    final void eachViewerHasTheirOwnPixelsOnTheSameFewMaps() {
        Drill alex = Drill.join(scene, "Alex").order("south");
        Drill steve = Drill.join(scene, "Steve").order("north");
        Drill bystander = Drill.join(scene, "Sunny");

        alex.order("patch");

        byte[] patched = Drill.stripes(24);
        for (int row = 5; row < 8; row++) {
            Arrays.fill(patched, row * 128 + 100, row * 128 + 128, (byte) 200);
        }
        assertArrayEquals(patched, alex.tile(4));
        assertArrayEquals(Drill.stripes(14), steve.tile(4));
        assertEquals(
                alex.received().wall().get(4).map(),
                steve.received().wall().get(4).map());
        assertEquals(List.of(), bystander.received().wall());
    }

    @Test
    final void eitherButtonIsAPressForAViewerAloneAndBreaksNothing() {
        Drill alex = Drill.join(scene, "Alex");
        RecordingClient mouse = alex.client();
        mouse.look(12.5f, -30);
        alex.heard();
        mouse.swing();
        assertEquals(List.of(), alex.heard());

        Received shown = alex.order("south").order("catch").received();
        List<Received.Frame> wall = shown.wall();
        List<Runnable> clicks = new ArrayList<>(List.of(mouse::swing));
        for (Map<Integer, ?> entities : List.of(shown.frames, shown.boxes)) {
            int entity = entities.keySet().iterator().next();
            clicks.addAll(List.of(() -> mouse.attack(entity), () -> mouse.interact(entity)));
        }
        for (Runnable click : clicks) {
            click.run();
            assertEquals(List.of("press 12.5 -30"), alex.heard());
        }
        assertEquals(wall, alex.received().wall());
    }

    @Test
    final void theOneCatcherSurroundsItsPointAndGoesWithTheScreen() {
        Drill steve = Drill.join(scene, "Steve");
        Drill alex = Drill.join(scene, "Alex").order("south").order("catch").order("follow");

        assertEquals(
                List.of(new Received.Box(1.5, 68.5, 1.5, 2, 2)),
                List.copyOf(alex.received().boxes.values()));
        assertEquals(Map.of(), steve.received().boxes);
        assertEquals(Map.of(), alex.order("release").received().boxes);

        alex.order("catch").order("hide");
        assertEquals(Map.of(), alex.received().boxes);
        assertEquals(Map.of(), alex.received().frames);
    }

    @Test
    final void stoppingLeavesNoScreenBehind() {
        Drill alex = Drill.join(scene, "Alex").order("south").order("catch");

        host.stopMadang();

        assertEquals(Map.of(), alex.received().frames);
        assertEquals(Map.of(), alex.received().boxes);
    }
}
