package madang.standalone.yard;

import java.util.HashMap;
import java.util.Map;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.instance.block.Block;

/** Blocks by position. The yard's middle is 0, 0; north is -z; players stand at y = 0, on the ground's top at -1. */
final class Blueprint {
    final Map<BlockVec, Block> blocks = new HashMap<>();

    /** The same "random" number from 0 to 99 for a place at every start. */
    static int chance(int x, int y, int z) {
        int mixed = x * 374_761_393 + y * 1_103_515_245 + z * 668_265_263;
        mixed = (mixed ^ (mixed >>> 13)) * 1_274_126_177;
        return Math.floorMod(mixed ^ (mixed >>> 16), 100);
    }

    void put(int x, int y, int z, Block block) {
        blocks.put(new BlockVec(x, y, z), block);
    }

    void putIfFree(int x, int y, int z, Block block) {
        blocks.putIfAbsent(new BlockVec(x, y, z), block);
    }

    boolean isFree(int x, int y, int z) {
        return !blocks.containsKey(new BlockVec(x, y, z));
    }

    /** Fills the box between two corners, both included. */
    void fill(int x1, int y1, int z1, int x2, int y2, int z2, Block block) {
        for (int x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) {
            for (int y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) {
                for (int z = Math.min(z1, z2); z <= Math.max(z1, z2); z++) {
                    put(x, y, z, block);
                }
            }
        }
    }

    /** Fills a column with slabs, from half-block {@code low} to half-block {@code high}, both included. */
    void halves(int x, int z, int low, int high, Block slab) {
        for (int y = low / 2; y <= high / 2; y++) {
            boolean bottom = 2 * y >= low;
            boolean top = 2 * y + 1 <= high;
            put(x, y, z, slab.withProperty("type", bottom && top ? "double" : top ? "top" : "bottom"));
        }
    }
}
