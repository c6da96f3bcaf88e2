package madang.bridge.contract;

import static madang.bridge.Wall.TILE_SIZE;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import madang.bridge.Wall;

/** What a client has been sent, kept as a real one would keep it. Texts are component JSON. */
public final class Received {
    public final List<String> messages = new CopyOnWriteArrayList<>();
    public final List<String> titles = new CopyOnWriteArrayList<>();
    public final List<String> sounds = new CopyOnWriteArrayList<>();
    /** The sounds in the jukeboxes' category that have not been stopped. */
    public final List<String> music = new CopyOnWriteArrayList<>();
    /** Each plugin message, as its channel, a space, and its bytes read as UTF-8. */
    public final List<String> payloads = new CopyOnWriteArrayList<>();

    public final Map<UUID, Pack> packs = new ConcurrentHashMap<>();
    /** The scores in the sidebar. */
    public final Map<String, Integer> sidebar = new ConcurrentHashMap<>();
    /** The glowing frames that hold a map, by entity id. */
    public final Map<Integer, Frame> frames = new ConcurrentHashMap<>();
    /** The interaction entities, by entity id. */
    public final Map<Integer, Box> boxes = new ConcurrentHashMap<>();

    private final Map<Integer, byte[]> maps = new ConcurrentHashMap<>();

    public void paint(int map, int x, int y, int width, int height, byte[] colors) {
        for (int row = 0; row < height; row++) {
            System.arraycopy(colors, row * width, map(map), (y + row) * TILE_SIZE + x, width);
        }
    }

    public void removeEntity(int id) {
        frames.remove(id);
        boxes.remove(id);
    }

    /** A map's colours, row by row. */
    public byte[] map(int id) {
        return maps.computeIfAbsent(id, blank -> new byte[TILE_SIZE * TILE_SIZE]);
    }

    /** The frames as someone who faces them reads them: from the top, and from their left. */
    public List<Frame> wall() {
        Comparator<Frame> topDown = Comparator.comparingInt(frame -> -frame.y());
        return frames.values().stream()
                .sorted(topDown.thenComparingInt(frame -> switch (frame.facing()) {
                    case SOUTH -> frame.x();
                    case NORTH -> -frame.x();
                    case WEST -> frame.z();
                    case EAST -> -frame.z();
                }))
                .toList();
    }

    public record Pack(String url, String sha1, boolean required) {}

    public record Frame(int x, int y, int z, Wall.Facing facing, int map) {}

    /** It stands on the point {@code x, y, z}. */
    public record Box(double x, double y, double z, float width, float height) {}
}
