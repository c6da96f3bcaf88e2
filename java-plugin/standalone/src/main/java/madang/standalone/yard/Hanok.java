package madang.standalone.yard;

import net.minestom.server.instance.block.Block;

/** The house, the gate and the wall between them. */
final class Hanok {
    /** How far the wall stands from the middle. */
    static final int REACH = 19;

    private static final Block PILLAR = Block.STRIPPED_SPRUCE_LOG;
    private static final Block TILE = Block.DEEPSLATE_TILE_SLAB;
    private static final Block LANTERN = Block.LANTERN.withProperty("hanging", "true");
    /** A roof's height in half-blocks, by distance from the eaves: flat at first, then steep. */
    private static final int[] PITCH = {0, 1, 2, 3, 5, 7};

    private Hanok() {}

    static void build(Blueprint plan) {
        wall(plan);
        house(plan);
        gate(plan);
    }

    private static void wall(Blueprint plan) {
        for (int along = -REACH; along <= REACH; along++) {
            for (int side : new int[] {-REACH, REACH}) {
                wallPiece(plan, along, side);
                wallPiece(plan, side, along);
            }
        }
    }

    private static void wallPiece(Blueprint plan, int x, int z) {
        plan.put(x, 0, z, Blueprint.chance(x, 0, z) < 35 ? Block.MOSSY_COBBLESTONE : Block.COBBLESTONE);
        plan.put(x, 1, z, Block.MUD_BRICKS);
        plan.put(x, 2, z, TILE);
        // A wall low enough to see over could be climbed from the terrace.
        plan.fill(x, 3, z, x, 9, z, Block.BARRIER);
    }

    /** Five bays on a stone base: a room at each end, and an open wooden hall between them. */
    private static void house(Blueprint plan) {
        plan.fill(-11, 0, -17, 11, 0, -9, Block.STONE_BRICKS);
        plan.fill(-2, 0, -8, 2, 0, -8, Block.STONE_BRICK_STAIRS.withProperty("facing", "north"));
        plan.fill(-10, 0, -16, 10, 0, -10, Block.SPRUCE_PLANKS);
        plan.fill(-10, 1, -16, 10, 3, -16, Block.CALCITE);
        plan.fill(-1, 2, -16, 1, 3, -16, Block.AIR);
        for (int end : new int[] {-1, 1}) {
            plan.fill(6 * end, 1, -16, 10 * end, 3, -10, Block.CALCITE);
            plan.fill(7 * end, 1, -10, 9 * end, 1, -10, Block.SPRUCE_PLANKS);
            // A paper window with a lamp behind it.
            plan.fill(7 * end, 2, -10, 9 * end, 3, -10, Block.OCHRE_FROGLIGHT.withProperty("axis", "z"));
            plan.fill(10 * end, 1, -13, 10 * end, 3, -13, PILLAR);
        }
        for (int x = -10; x <= 10; x += 4) {
            plan.fill(x, 1, -10, x, 3, -10, PILLAR);
            plan.fill(x, 1, -16, x, 3, -16, PILLAR);
        }
        plan.fill(-10, 4, -16, 10, 4, -10, PILLAR.withProperty("axis", "x"));
        plan.fill(-10, 5, -16, 10, 5, -10, Block.SPRUCE_PLANKS);
        for (int x = -4; x <= 4; x += 4) {
            plan.put(x, 3, -13, LANTERN);
        }
        roof(plan, 12, -13, 5, 5);
    }

    private static void gate(Blueprint plan) {
        plan.fill(-1, 0, REACH, 1, 2, REACH, Block.DARK_OAK_PLANKS);
        plan.fill(-3, 3, REACH, 3, 3, REACH, PILLAR.withProperty("axis", "x"));
        for (int x : new int[] {-2, 2}) {
            plan.fill(x, 0, REACH, x, 2, REACH, PILLAR);
            plan.put(x, 3, REACH - 1, PILLAR.withProperty("axis", "z"));
            plan.put(x, 2, REACH - 1, LANTERN);
        }
        roof(plan, 4, REACH, 2, 4);
    }

    /** A hipped roof of tiles around x = 0, whose corners turn up. */
    private static void roof(Blueprint plan, int halfWidth, int middleZ, int halfDepth, int eaves) {
        for (int x = -halfWidth; x <= halfWidth; x++) {
            for (int dz = -halfDepth; dz <= halfDepth; dz++) {
                int fromEnd = halfWidth - Math.abs(x);
                int fromFront = halfDepth - Math.abs(dz);
                int inward = Math.min(fromEnd, fromFront);
                int lift = inward == 0 ? Math.max(0, Math.min(2, halfDepth - 1) - (fromEnd + fromFront + 1) / 2) : 0;
                int top = 2 * eaves + PITCH[inward] + lift;
                boolean ridgeEnd = dz == 0 && fromEnd == halfDepth;
                plan.halves(x, middleZ + dz, top - Math.min(inward, 2), ridgeEnd ? top + 1 : top, TILE);
            }
        }
    }
}
