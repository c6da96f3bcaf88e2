package madang.bridge.contract;

import static madang.bridge.Wall.TILE_SIZE;

import java.util.List;

/** A player who has the library's test build send single effects and report events: see {@code ffi/src/drill.rs}. */
public record Drill(Scene scene, RecordingClient client) {
    private static final String REPORT = "mq_video_mod:hello ";

    public static Drill join(Scene scene, String name) {
        return new Drill(scene, scene.joinRecording(name)).order("listen");
    }

    /** The map that the drill stripes from {@code color} up. */
    public static byte[] stripes(int color) {
        byte[] map = new byte[TILE_SIZE * TILE_SIZE];
        for (int at = 0; at < map.length; at++) {
            map[at] = (byte) (color + at % TILE_SIZE + at / TILE_SIZE / 2);
        }
        return map;
    }

    public Drill order(String order) {
        client.command("drill wire " + order);
        scene.pass(2);
        return this;
    }

    public Received received() {
        return client.received();
    }

    /** The colours of one map of their screen. */
    public byte[] tile(int tile) {
        return received().map(received().wall().get(tile).map());
    }

    /** What the library has heard of since this was last called, without repeats. */
    public List<String> heard() {
        scene.pass(2);
        List<String> reports = received().payloads.stream()
                .filter(payload -> payload.startsWith(REPORT))
                .map(payload -> payload.substring(REPORT.length()))
                .distinct()
                .toList();
        received().payloads.clear();
        return reports;
    }
}
