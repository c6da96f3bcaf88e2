package madang.standalone.yard;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.Test;

class YardTest {
    private final Blueprint plan = Yard.plan();

    @Test
    void nobodyGetsOutOrUpAndEveryPlaceLeadsBackToTheMiddle() {
        BlockVec middle = new BlockVec(0, 0, 0);
        Set<BlockVec> places = placesFrom(middle);

        assertTrue(places.contains(new BlockVec(0, 1, -13)), "the hall is open");
        for (BlockVec place : places) {
            assertTrue(place.y() <= 2, () -> place + " is high enough to fall from");
        }
        BlockVec inThePond = new BlockVec(13, -1, 11);
        assertTrue(places.contains(inThePond) && placesFrom(inThePond).contains(middle));
    }

    @Test
    void arrivalsHaveRoomAndFaceTheMiddle() {
        MinecraftServer.init();
        Yard yard = new Yard();

        for (int arrival = 0; arrival < 100; arrival++) {
            Pos place = yard.nextPlace();
            BlockVec feet = new BlockVec(place.blockX(), 0, place.blockZ());
            assertFalse(isSolid(feet) || isSolid(feet.add(0, 1, 0)));
            assertTrue(place.add(place.direction().mul(3.5)).distance(0.5, place.y(), 0.5) < 0.01);
        }
    }

    @Test
    void theCapOfEachStoneLanternRestsOnWhatIsBelowIt() {
        for (int x : new int[] {-7, 7}) {
            for (int z : new int[] {-6, 7}) {
                assertTrue(plan.blocks.get(new BlockVec(x, 2, z)).compare(Block.STONE_BRICK_SLAB));
                Block light = plan.blocks.get(new BlockVec(x, 1, z));
                assertTrue(light.registry().lightEmission() > 0);
                assertTrue(light.registry().collisionShape().relativeEnd().y() >= 1, light::name);
            }
        }
    }

    /** Where the feet can get to by walking, dropping and jumping one block. */
    private Set<BlockVec> placesFrom(BlockVec start) {
        Set<BlockVec> seen = new HashSet<>(Set.of(start));
        Deque<BlockVec> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            BlockVec here = open.pop();
            assertTrue(Math.max(Math.abs(here.x()), Math.abs(here.z())) < Hanok.REACH, () -> here + " is outside");
            for (BlockVec side :
                    List.of(here.add(1, 0, 0), here.add(-1, 0, 0), here.add(0, 0, 1), here.add(0, 0, -1))) {
                for (BlockVec next : List.of(side, side.add(0, 1, 0))) {
                    if (!isSolid(next) && !isSolid(next.add(0, 1, 0)) && seen.add(landing(next))) {
                        open.add(landing(next));
                    }
                }
            }
        }
        return seen;
    }

    private BlockVec landing(BlockVec from) {
        BlockVec below = from.add(0, -1, 0);
        return isSolid(below) ? from : landing(below);
    }

    private boolean isSolid(BlockVec place) {
        return plan.blocks
                .getOrDefault(place, place.y() < 0 ? Block.DIRT : Block.AIR)
                .isSolid();
    }
}
