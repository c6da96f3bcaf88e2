package madang.bridge.contract;

import static madang.bridge.contract.Components.plain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A screen among blocks and friends, on a host whose driver is a {@link WorldDriver}. */
public abstract class SurroundingsContract extends HostedTest {
    private static final String NO_ROOM = "There is no room for the screen here";
    /** Where feet are. */
    private static final int FLOOR = 100;

    private static final double EYE_HEIGHT = 1.62;
    private static final int YAWS = 16;

    private final Set<List<Integer>> stone = new HashSet<>();
    private WorldDriver world;
    private RecordingClient alex;
    private RecordingClient steve;
    private Point eyes;

    @BeforeEach
    final void arrive() {
        world = (WorldDriver) host;
        alex = scene.joinRecording("Alex");
        steve = scene.joinRecording("Steve");
        fill(0, FLOOR - 1, 0, 15, FLOOR - 1, 15);
        world.move(steve, 8.5, FLOOR + 12, 8.5);
        stand(8.5, FLOOR, 8.5);
    }

    @Test
    final void inTheOpenItIsStraightAheadAtEveryYaw() {
        sitDown();
        assertEquals(YAWS, screensAtEveryYaw().size());
    }

    @Test
    final void aRoomOfFiveByFiveByThreeHasSpaceForSomeoneWhoStandsBack() {
        enclose(6, 6, 10, 10);
        sitDown();
        assertEquals(List.of(), screensAtEveryYaw());

        stand(8.5, FLOOR, 6.5);
        assertEquals(YAWS, screensAtEveryYaw().size());
    }

    @Test
    final void aTunnelHasNoneAndMovesAreTyped() {
        enclose(7, 1, 9, 14);
        sitDown();
        assertEquals(List.of(), screensAtEveryYaw());

        alex.command("move h8");
        scene.await("the next turn", this::isStevesTurn);
    }

    @Test
    final void onASlopeItStaysOutOfTheHill() {
        for (int z = 4; z <= 15; z++) {
            fill(0, FLOOR, z, 15, FLOOR + z - 4, z);
        }
        stand(8.5, FLOOR + 5, 8.5);
        sitDown();
        assertEquals(YAWS, screensAtEveryYaw().size());
    }

    @Test
    final void aFriendHidesNoneOfIt() {
        world.move(steve, 8.5, FLOOR, 10.5);
        sitDown();
        List<List<Point>> screens = screensAtEveryYaw();

        assertEquals(YAWS, screens.size());
        for (List<Point> sight : screens) {
            for (Point point : sight) {
                boolean above = point.y() > FLOOR + 1.8;
                assertTrue(above || Math.abs(point.x() - 8.5) >= 0.3 || Math.abs(point.z() - 10.5) >= 0.3);
            }
        }
    }

    @Test
    final void aClickThroughAWallIsNoMove() {
        sitDown();
        assertTrue(askForTheScreen(0));
        scene.awaitWork("a catcher", () -> !alex.received().boxes.isEmpty());

        fill(4, FLOOR, 10, 12, FLOOR + 3, 10);
        alex.swing();
        scene.pass(20);
        assertFalse(isStevesTurn());
        assertEquals(Map.of(), alex.received().boxes);

        stand(8.5, FLOOR, 11.5);
        scene.awaitWork("a catcher", () -> !alex.received().boxes.isEmpty());
        alex.swing();
        scene.await("the next turn", this::isStevesTurn);
    }

    @Test
    final void someoneWhoIsHurtHasTheirMouseAtOnceAndTheScreenLater() {
        sitDown();
        assertTrue(askForTheScreen(0));
        scene.awaitWork("a catcher", () -> !alex.received().boxes.isEmpty());
        List<Received.Frame> wall = alex.received().wall();

        world.damage(alex);
        scene.pass(1);
        assertEquals(Map.of(), alex.received().boxes);
        assertEquals(Map.of(), alex.received().frames);

        scene.pass(120);
        scene.awaitWork("the screen", () -> alex.received().wall().equals(wall));
    }

    private void sitDown() {
        alex.command("omok turn=0");
        scene.press(steve, "omok join");
        scene.awaitWork("a screen or a reason", () -> hasScreen() || refusals() > 0);
    }

    /** For each yaw at which Alex gets a screen, its lines of sight. None passes through stone. */
    private List<List<Point>> screensAtEveryYaw() {
        List<List<Point>> screens = new ArrayList<>();
        for (int step = 0; step < YAWS; step++) {
            if (!askForTheScreen(step * 360f / YAWS - 180)) {
                continue;
            }
            List<Point> sight = linesOfSight();
            for (Point point : sight) {
                assertFalse(stone.contains(point.block()), () -> point + " is in stone");
            }
            double east = sight.stream().mapToDouble(Point::x).average().orElseThrow() - eyes.x();
            double south = sight.stream().mapToDouble(Point::z).average().orElseThrow() - eyes.z();
            double toMiddle = Math.toDegrees(Math.atan2(-east, south));
            assertEquals(0, Math.IEEEremainder(toMiddle - world.yawOf(alex), 360), 1);
            screens.add(sight);
        }
        return screens;
    }

    /** Returns whether it came. If not, they were told why. */
    private boolean askForTheScreen(float yaw) {
        alex.look(yaw, 25);
        scene.pass(10);
        long refusedBefore = refusals();
        alex.command("madang screen");
        scene.await("the old screen gone", () -> !hasScreen());
        scene.awaitWork("a screen or a reason", () -> hasScreen() || refusals() > refusedBefore);
        return hasScreen();
    }

    /** Points on the way from the eyes to every part of the screen. */
    private List<Point> linesOfSight() {
        List<Point> points = new ArrayList<>();
        for (Received.Frame frame : alex.received().wall()) {
            for (double across : new double[] {0.01, 0.25, 0.5, 0.75, 0.99}) {
                for (double up : new double[] {0.01, 0.5, 0.99}) {
                    Point target = switch (frame.facing()) {
                        case NORTH -> new Point(frame.x() + across, frame.y() + up, frame.z() + 15 / 16.0);
                        case SOUTH -> new Point(frame.x() + across, frame.y() + up, frame.z() + 1 / 16.0);
                        case WEST -> new Point(frame.x() + 15 / 16.0, frame.y() + up, frame.z() + across);
                        case EAST -> new Point(frame.x() + 1 / 16.0, frame.y() + up, frame.z() + across);
                    };
                    for (int step = 1; step <= 20; step++) {
                        points.add(eyes.toward(target, step / 20.0));
                    }
                }
            }
        }
        return points;
    }

    private boolean hasScreen() {
        return alex.received().frames.size() == 12;
    }

    private long refusals() {
        return alex.messages().stream().filter(line -> line.contains(NO_ROOM)).count();
    }

    private boolean isStevesTurn() {
        return plain(steve.bossBar().stream().toList()).contains("Your move");
    }

    private void stand(double x, double y, double z) {
        world.move(alex, x, y, z);
        eyes = new Point(x, y + EYE_HEIGHT, z);
        scene.pass(2);
    }

    /** Builds walls and a ceiling around these blocks of the floor, three high. */
    private void enclose(int minX, int minZ, int maxX, int maxZ) {
        fill(minX - 1, FLOOR + 3, minZ - 1, maxX + 1, FLOOR + 3, maxZ + 1);
        fill(minX - 1, FLOOR, minZ - 1, minX - 1, FLOOR + 2, maxZ + 1);
        fill(maxX + 1, FLOOR, minZ - 1, maxX + 1, FLOOR + 2, maxZ + 1);
        fill(minX, FLOOR, minZ - 1, maxX, FLOOR + 2, minZ - 1);
        fill(minX, FLOOR, maxZ + 1, maxX, FLOOR + 2, maxZ + 1);
    }

    private void fill(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
        for (int x = minX; x <= maxX; x++) {
            for (int y = minY; y <= maxY; y++) {
                for (int z = minZ; z <= maxZ; z++) {
                    world.placeStone(x, y, z);
                    stone.add(List.of(x, y, z));
                }
            }
        }
    }

    private record Point(double x, double y, double z) {
        Point toward(Point end, double share) {
            return new Point(x + (end.x - x) * share, y + (end.y - y) * share, z + (end.z - z) * share);
        }

        List<Integer> block() {
            return List.of((int) Math.floor(x), (int) Math.floor(y), (int) Math.floor(z));
        }
    }
}
