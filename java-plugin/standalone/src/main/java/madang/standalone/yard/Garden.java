package madang.standalone.yard;

import static madang.standalone.yard.Blueprint.chance;

import java.util.List;
import net.minestom.server.instance.block.Block;

/** Everything that grows or stands on the ground, inside the wall and beyond it. */
final class Garden {
    private static final List<Block> FLOWERS =
            List.of(Block.OXEYE_DAISY, Block.PINK_TULIP, Block.AZURE_BLUET, Block.DANDELION, Block.CORNFLOWER);
    /** How far the woods reach. Past them the fog begins. */
    private static final int WOODS = 56;

    private Garden() {}

    static void plant(Blueprint plan) {
        court(plan);
        pond(plan, 13, 11);
        jarTerrace(plan);
        // A low platform to sit on, in the blossom's shade.
        plan.fill(-14, 0, 7, -11, 0, 9, Block.BAMBOO_MOSAIC_SLAB);
        cherry(plan, -14, 13);
        pine(plan, 15, -3);
        for (int x : new int[] {-7, 7}) {
            stoneLantern(plan, x, -6);
            stoneLantern(plan, x, 7);
        }
        woods(plan);
        meadow(plan);
    }

    /** The bare earth where games are played, and stepping stones to the gate. */
    private static void court(Blueprint plan) {
        for (int x = -9; x <= 9; x++) {
            for (int z = -8; z <= 9; z++) {
                if (Math.pow(x, 4) + Math.pow(z, 4) <= Math.pow(9, 4)) {
                    plan.put(x, -1, z, chance(x, -1, z) < 20 ? Block.SAND : Block.SMOOTH_SANDSTONE);
                }
            }
        }
        for (int z = 10; z < Hanok.REACH; z += 2) {
            plan.fill(-1, -1, z, 1, -1, z, Block.POLISHED_ANDESITE);
        }
    }

    /** Knee-deep, so that whoever steps in can step out. */
    private static void pond(Blueprint plan, int middleX, int middleZ) {
        for (int x = middleX - 4; x <= middleX + 4; x++) {
            for (int z = middleZ - 5; z <= middleZ + 5; z++) {
                double out = Math.hypot((x - middleX) / 4.4, (z - middleZ) / 5.4);
                if (out < 0.76) {
                    plan.put(x, -2, z, chance(x, -2, z) < 12 ? Block.SEA_LANTERN : Block.CLAY);
                    plan.put(x, -1, z, Block.WATER);
                    plan.put(x, 0, z, chance(x, 0, z) < 22 ? Block.LILY_PAD : Block.AIR);
                } else if (out < 1) {
                    plan.put(x, -1, z, chance(x, -1, z) < 50 ? Block.MOSSY_COBBLESTONE : Block.ANDESITE);
                }
            }
        }
    }

    /** The jangdokdae, where sauces ferment in the sun. */
    private static void jarTerrace(Blueprint plan) {
        plan.fill(-18, 0, -6, -14, 0, 0, Block.POLISHED_ANDESITE);
        for (int z = -5; z <= -1; z += 2) {
            plan.put(-17, 1, z, Block.DECORATED_POT);
            plan.put(-15, 1, z, z == -3 ? Block.FLOWER_POT : Block.DECORATED_POT);
        }
    }

    private static void stoneLantern(Blueprint plan, int x, int z) {
        plan.put(x, 0, z, Block.STONE_BRICK_WALL);
        // A full block, since the cap would float over an iron lantern.
        plan.put(x, 1, z, Block.OCHRE_FROGLIGHT);
        plan.put(x, 2, z, Block.STONE_BRICK_SLAB);
    }

    private static void cherry(Blueprint plan, int x, int z) {
        plan.fill(x, 0, z, x, 5, z, Block.CHERRY_LOG);
        crown(plan, x, 4, z, 3.6, Block.CHERRY_LEAVES);
        crown(plan, x, 5, z, 4.2, Block.CHERRY_LEAVES);
        crown(plan, x, 6, z, 3.2, Block.CHERRY_LEAVES);
        crown(plan, x, 7, z, 1.8, Block.CHERRY_LEAVES);
    }

    /** A red pine: a bent trunk under flat clouds of needles. */
    private static void pine(Blueprint plan, int x, int z) {
        int bend = 3 + chance(x, 1, z) % 3;
        int lean = chance(x, 2, z) < 50 ? -1 : 1;
        plan.fill(x, 0, z, x, bend, z, Block.SPRUCE_LOG);
        plan.fill(x + lean, bend, z, x + lean, bend + 3, z, Block.SPRUCE_LOG);
        crown(plan, x - lean, bend + 1, z, 2.3, Block.SPRUCE_LEAVES);
        crown(plan, x + lean, bend + 3, z, 3.2, Block.SPRUCE_LEAVES);
        crown(plan, x + lean, bend + 4, z, 1.8, Block.SPRUCE_LEAVES);
    }

    private static void crown(Blueprint plan, int x, int y, int z, double radius, Block leaves) {
        int reach = (int) radius;
        for (int dx = -reach; dx <= reach; dx++) {
            for (int dz = -reach; dz <= reach; dz++) {
                if (Math.hypot(dx, dz) <= radius) {
                    plan.putIfFree(x + dx, y, z + dz, leaves);
                }
            }
        }
    }

    private static void woods(Blueprint plan) {
        for (int row = -WOODS; row <= WOODS; row += 9) {
            for (int column = -WOODS; column <= WOODS; column += 9) {
                int x = row + chance(row, 3, column) % 5;
                int z = column + chance(row, 4, column) % 5;
                if (Math.max(Math.abs(x), Math.abs(z)) <= Hanok.REACH + 5) {
                    continue;
                }
                if (chance(x, 5, z) < 25) {
                    cherry(plan, x, z);
                } else {
                    pine(plan, x, z);
                }
            }
        }
    }

    private static void meadow(Blueprint plan) {
        for (int x = 1 - Hanok.REACH; x < Hanok.REACH; x++) {
            for (int z = 1 - Hanok.REACH; z < Hanok.REACH; z++) {
                int luck = chance(x, 6, z);
                if (plan.isFree(x, -1, z) && luck < 22) {
                    plan.putIfFree(x, 0, z, luck < 10 ? FLOWERS.get(luck % FLOWERS.size()) : Block.SHORT_GRASS);
                }
            }
        }
    }
}
